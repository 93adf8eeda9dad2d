package org.mlir4j.gpu.cpu;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.gpu.PrintfOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.llvm.GlobalOp;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.CallingConvention;
import org.mlir4j.llvm.attribute.Linkage;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.LlvmFunctionType;
import org.mlir4j.llvm.type.PointerType;

/** {@code gpu.printf} as a call of C's. */
final class Printf {
  private static final java.util.regex.Pattern CONVERSION =
      java.util.regex.Pattern.compile(
          "%(%|[-+ #0]*\\d*(?:\\.\\d*)?(?:hh?|ll?|[jzt])?[diuoxXcfFeEgGaA])?");

  private Printf() {}

  static void lower(PrintfOp op, SymbolTables symbols) {
    check(op);
    Context context = op.context();
    SymbolTable table = symbols.of(requireNonNull(SymbolTable.nearestScope(op)));
    Builder top =
        new Builder(context).locateAt(op).insertAtStart(table.scope().regionAt(0).entry());
    LlvmFunctionType type =
        LlvmFunctionType.get(context.i32(), List.of(PointerType.get(context)), true);
    Operation known = table.lookUp("printf");
    if (known == null) {
      table.insert(Llvm.function(top, "printf", type));
    } else if (!(known instanceof LLVMFuncOp function && function.type() == type)) {
      throw op.error("it needs C's printf, and the module has another symbol of that name");
    }
    byte[] text = Arrays.copyOf(op.format().bytes(), op.format().bytes().length + 1);
    GlobalOp format =
        Llvm.global(
            top,
            "printf_format",
            ArrayType.get(context.integer(8), text.length),
            Linkage.PRIVATE,
            true,
            DenseElementsAttr.ofBytes(
                RankedTensorType.get(context.integer(8), text.length), ByteBuffer.wrap(text)));
    Builder builder = Builder.before(op).locateAt(op);
    List<Value> arguments =
        new ArrayList<>(
            List.of(
                Llvm.mlirAddressof(
                    builder, PointerType.get(context), SymbolRefAttr.get(table.insert(format)))));
    op.args().forEach(argument -> arguments.add(promoted(builder, argument)));
    Llvm.call(builder, type, SymbolRefAttr.get(context, "printf"), arguments, CallingConvention.C);
    op.erase();
  }

  /** C would take a number for an address, or read arguments that are not there. */
  private static void check(PrintfOp op) {
    List<String> conversions =
        CONVERSION
            .matcher(op.format().value())
            .results()
            .map(MatchResult::group)
            .filter(text -> !text.equals("%%"))
            .toList();
    if (conversions.contains("%")) {
      throw op.error("its format can only have conversions of numbers");
    }
    if (conversions.size() > op.args().size()) {
      throw op.error(
          "its format has %s conversions, and it is given %s values",
          conversions.size(), op.args().size());
    }
    if (op.args().stream()
        .anyMatch(value ->
            !(value.type() instanceof IndexType)
                && (!value.type().isNumber() || value.type().bitWidth() > Long.SIZE))) {
      throw op.error("on the host it can only print numbers of up to 64 bits");
    }
  }

  private static Value promoted(Builder builder, Value value) {
    Context context = builder.context();
    Type type = value.type();
    if (type instanceof IndexType) {
      return Arith.indexCast(builder, context.i64(), value);
    }
    if (type.bitWidth() == Long.SIZE) {
      return value;
    }
    return type instanceof FloatType
        ? Arith.extf(builder, context.f64(), value)
        : type.bitWidth() == 1
            ? Arith.extui(builder, context.i64(), value)
            : Arith.extsi(builder, context.i64(), value);
  }
}
