package org.mlir4j.llvm.exporter;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.llvm.spelling.AttributeWords;
import org.mlir4j.llvm.spelling.MemoryWords;

/** Attributes that the module states in LLVM's own terms: a name, or a name and a value. */
final class Passthrough {
  private Passthrough() {}

  /** Whether a name is a keyword that can stand alone. What is no keyword is a string attribute. */
  private static boolean isKeyword(StringAttr name) {
    return AttributeWords.PLAIN.contains(name.value()) || name.value().equals("uwtable");
  }

  /** Writes each with a space before it. */
  static void write(Text out, @Nullable ArrayAttr attributes) {
    for (int i = 0; attributes != null && i < attributes.size(); i++) {
      out.put(' ').put(spell(attributes.elements().get(i)));
    }
  }

  private static String spell(Attribute attribute) {
    if (attribute instanceof StringAttr name) {
      if (!isKeyword(name) && AttributeWords.NUMERIC.contains(name.value())) {
        throw MlirException.of("the attribute %s needs a value", name);
      }
      return isKeyword(name) ? name.value() : Quoting.string(name);
    }
    if (!(attribute instanceof ArrayAttr pair
        && pair.size() == 2
        && pair.elements().getFirst() instanceof StringAttr name
        && pair.elements().getLast() instanceof StringAttr value)) {
      throw MlirException.of(
          "an attribute for LLVM must be a string or a list of two, not %s", attribute);
    }
    if (AttributeWords.NUMERIC.contains(name.value())) {
      try {
        return name.value()
            + "("
            + unpack(name.value(), Long.parseUnsignedLong(value.value()))
            + ")";
      } catch (NumberFormatException _) {
        throw MlirException.of("the attribute %s takes a number, not %s", name, value);
      }
    }
    if (isKeyword(name)) {
      throw MlirException.of("the attribute %s takes no value", name);
    }
    return Quoting.string(name) + "=" + Quoting.string(value);
  }

  /** The arguments that LLVM keeps as one number. */
  private static String unpack(String name, long bits) {
    return switch (name) {
      case "allockind" ->
          Quoting.string(
              IntStream.range(0, AttributeWords.ALLOCATION_KINDS.size())
                  .filter(i -> ((bits >> i) & 1) != 0)
                  .mapToObj(AttributeWords.ALLOCATION_KINDS::get)
                  .collect(Collectors.joining(",")));
      case "allocsize" -> (bits >>> 32) + ((int) bits == -1 ? "" : "," + (int) bits);
      case "vscale_range" -> (bits >>> 32) + "," + (int) bits;
      case "uwtable" -> bits == 1 ? "sync" : "async";
      case "memory" ->
          MemoryWords.of(
              IntStream.of(3, 0, 1, 2, 4, 5)
                  .mapToObj(i -> MemoryWords.ACCESSES.get((int) (bits >> (2 * i)) & 3))
                  .toList());
      default -> Long.toString(bits);
    };
  }
}
