package org.mlir4j.jvm.emit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.List;
import org.mlir4j.dialects.vector.PrintOp;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.value.Backing;
import org.mlir4j.jvm.value.Cells;
import org.mlir4j.jvm.value.Floats;
import org.mlir4j.jvm.value.Ints;
import org.mlir4j.jvm.value.Vectors;
import org.mlir4j.runtime.Checks;

/** {@code vector.print}. */
final class PrintOps {
  private PrintOps() {}

  static void addTo(OpTable table) {
    table.on(PrintOp.class, PrintOps::print);
  }

  private static void print(Emitter emitter, PrintOp op) {
    Code code = emitter.code();
    Expr out = Expr.object(emitter.compilation().printout());
    StringAttr text = op.stringLiteral();
    if (text != null) {
      code.run(out.invoke("text", Expr.object(new String(text.bytes(), ISO_8859_1))));
      return;
    }
    Value value = op.source();
    if (value != null) {
      printValue(code, out, value.type(), emitter.parts(value));
    }
    code.run(
        out.invoke(
            "text",
            Expr.object(
                switch (op.punctuation()) {
                  case NO_PUNCTUATION -> "";
                  case NEWLINE -> "\n";
                  case COMMA -> ", ";
                  case OPEN -> "( ";
                  case CLOSE -> " )";
                })));
  }

  private static void printValue(Code code, Expr out, Type type, List<Expr> parts) {
    if (!(type instanceof VectorType vector)) {
      code.run(printNumber(out, type, parts.getFirst()));
      return;
    }
    Expr shape =
        Expr.object(
            vector.rank() == 0
                ? new int[] {1}
                : Arrays.stream(vector.shape()).mapToInt(Checks::fit).toArray());
    Cells cells = new Cells(vector, Backing.TYPED);
    Vectors.forEach(
        code,
        vector,
        lane -> {
          code.run(out.invoke("beforeLane", lane, shape));
          code.run(printNumber(out, vector.elementType(), Vectors.lane(vector, parts, lane)));
        });
    code.run(out.invoke("beforeLane", Literal.of(cells.lanes()), shape));
  }

  private static Expr printNumber(Expr out, Type type, Expr value) {
    if (type instanceof FloatType) {
      return out.invoke("real", Floats.of(type).decode(value).cast(double.class));
    }
    if (!type.isIntegerOrIndex()) {
      throw MlirException.of("a value of type %s cannot be printed", type);
    }
    Ints ints = Ints.of(type);
    boolean signed =
        type instanceof IntegerType integer && !integer.isUnsigned() && ints.width() > 1;
    if (ints.isWide()) {
      return out.invoke("text", value.invoke("toString", Literal.of(signed ? 1 : 0)));
    }
    return out.invoke(signed ? "signed" : "unsigned", ints.resize(value, Ints.I64, signed));
  }
}
