package org.mlir4j.llvm.exporter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.mlir4j.dialects.dlti.DataLayoutEntryAttr;
import org.mlir4j.dialects.dlti.DataLayoutSpecAttr;
import org.mlir4j.dialects.dlti.FunctionPointerAlignmentAttr;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.llvm.type.PointerType;

/** A {@code dlti.dl_spec} as the layout string of LLVM IR. */
final class LayoutText {
  private LayoutText() {}

  static String of(DataLayoutSpecAttr spec) {
    List<String> items = new ArrayList<>();
    for (DataLayoutEntryAttr entry : spec.entries()) {
      if (entry.key() instanceof StringAttr key) {
        items.add(setting(key.value(), entry.value()));
      }
    }
    for (DataLayoutEntryAttr entry : spec.entries()) {
      if (entry.key() instanceof TypeAttr key && !(key.value() instanceof IndexType)) {
        items.add(alignments(key.value(), entry.value()));
      }
    }
    items.removeIf(String::isEmpty);
    return String.join("-", items);
  }

  private static String setting(String key, Attribute value) {
    return switch (value) {
      case StringAttr text when key.equals("dlti.endianness") ->
          text.value().equals("big") ? "E" : "e";
      case StringAttr text when key.equals("dlti.mangling_mode") -> "m:" + text.value();
      case IntegerAttr number when key.equals("dlti.program_memory_space") ->
          unlessZero("P", number);
      case IntegerAttr number when key.equals("dlti.global_memory_space") ->
          unlessZero("G", number);
      case IntegerAttr number when key.equals("dlti.alloca_memory_space") ->
          unlessZero("A", number);
      case IntegerAttr number when key.equals("dlti.stack_alignment") -> unlessZero("S", number);
      case FunctionPointerAlignmentAttr pointer ->
          pointer.alignment() == 0
              ? ""
              : (pointer.functionDependent() ? "Fn" : "Fi") + pointer.alignment();
      case DenseArrayAttr widths when key.equals("dlti.legal_int_widths") ->
          widths.size() == 0 ? "" : "n" + joined(Arrays.stream(widths.toLongs()));
      default ->
          throw MlirException.of("the data layout of LLVM IR cannot say \"%s\" = %s", key, value);
    };
  }

  private static String unlessZero(String letter, IntegerAttr number) {
    return number.longValue() == 0 ? "" : letter + number.longValue();
  }

  private static String alignments(Type type, Attribute value) {
    if (value instanceof DenseElementsAttr dense
        && dense.elementType() instanceof IntegerType
        && dense.elementCount() > 0) {
      long[] bits =
          LongStream.range(0, dense.elementCount())
              .map(i -> dense.integerAt(i).longValue())
              .toArray();
      if (type instanceof PointerType pointer && bits.length >= 3) {
        return "p"
            + joined(
                LongStream.of(
                    pointer.addressSpace(),
                    bits[0],
                    bits[1],
                    bits[2],
                    bits[bits.length > 3 ? 3 : 0]));
      }
      if (type.isSignlessInteger() || type instanceof FloatType) {
        return (type instanceof FloatType ? "f" : "i")
            + type.bitWidth()
            + ":"
            + joined(Arrays.stream(bits).distinct());
      }
    }
    throw MlirException.of("the data layout of LLVM IR cannot say %s = %s", type, value);
  }

  private static String joined(LongStream numbers) {
    return numbers.mapToObj(Long::toString).collect(Collectors.joining(":"));
  }
}
