package org.mlir4j.llvm.conversion;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.vector.PrintOp;
import org.mlir4j.dialects.vector.PrintPunctuation;
import org.mlir4j.dialects.vector.transform.Parts;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/** Lowers {@code vector.print} to calls of the runtime's print functions. */
record Printing(RuntimeSymbols runtime) {
  boolean lower(PrintOp op, ConversionRewriter rewriter) {
    Value source = op.source();
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    if (source != null) {
      Type element = source.type().elementOrSelf();
      String printer = printerOf(element);
      if (printer == null || VectorType.isScalable(source.type())) {
        return rewriter.decline("the runtime cannot print " + source.type());
      }
      if (source.type() instanceof VectorType vector) {
        Parts.checkSize(vector.shape());
      }
      boolean signed = !printer.equals("printU64") && !element.isSignlessInteger(1);
      print(code, rewriter.converted(source), printer, signed);
    }
    StringAttr text = op.stringLiteral();
    if (text != null) {
      runtime.call(rewriter, "printString", runtime.string(code, "vector_print_str", text.bytes()));
    } else if (op.punctuation() != PrintPunctuation.NO_PUNCTUATION) {
      runtime.call(
          rewriter,
          switch (op.punctuation()) {
            case COMMA -> "printComma";
            case OPEN -> "printOpen";
            case CLOSE -> "printClose";
            default -> "printNewline";
          });
    }
    return rewriter.erase(op);
  }

  private static @Nullable String printerOf(Type type) {
    if (type instanceof FloatType real) {
      return switch (real.format()) {
        case F16 -> "printF16";
        case BF16 -> "printBF16";
        case F32 -> "printF32";
        case F64 -> "printF64";
        default -> null;
      };
    }
    if (type instanceof IntegerType integer && integer.bitWidth() <= Long.SIZE) {
      return integer.isUnsigned() ? "printU64" : "printI64";
    }
    return type instanceof IndexType ? "printU64" : null;
  }

  private void print(LlvmBuilder code, Value value, String printer, boolean signed) {
    Builder b = code.builder();
    Type type = value.type();
    if (type instanceof IntegerType) {
      Type wide = b.context().i64();
      runtime.call(
          b,
          printer,
          type == wide
              ? value
              : signed ? Arith.extsi(b, wide, value) : Arith.extui(b, wide, value));
    } else if (type instanceof FloatType) {
      runtime.call(
          b,
          printer,
          type.bitWidth() == Short.SIZE
              ? Llvm.bitcast(b, b.context().integer(Short.SIZE), value)
              : value);
    } else {
      runtime.call(b, "printOpen");
      for (long[] position :
          Parts.positions(
              new long[] {
                type instanceof ArrayType array ? array.length() : ((VectorType) type).size(0)
              })) {
        if (position[0] > 0) {
          runtime.call(b, "printComma");
        }
        print(
            code,
            type instanceof ArrayType
                ? code.extract(value, position)
                : Llvm.extractelement(b, value, code.index(position[0])),
            printer,
            signed);
      }
      runtime.call(b, "printClose");
    }
  }
}
