package org.mlir4j.gpu;

import java.util.List;
import org.mlir4j.ir.DialectType;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeDef;

/**
 * A matrix that the threads of a subgroup hold together. Its operand is AOp, BOp or COp, for C += A
 * * B.
 */
@TypeDef("gpu.mma_matrix")
public abstract class MMAMatrixType extends DialectType {
  @Property
  public abstract long rows();

  @Property
  public abstract long columns();

  @Property
  public abstract Type elementType();

  @Property
  public abstract String operand();

  @Override
  public void verifySelf() {
    if (!List.of("AOp", "BOp", "COp").contains(operand())) {
      throw MlirException.of("a matrix is \"AOp\", \"BOp\" or \"COp\", not \"%s\"", operand());
    }
    if (!Takes.isNamed(elementType(), "si8", "ui8", "i32", "f16", "f32", "f64")) {
      throw MlirException.of(
          "a matrix holds si8, ui8, i32, f16, f32 or f64, not %s", elementType());
    }
  }

  @Parse
  static MMAMatrixType parse(Parser in) {
    in.expect('<');
    long[] shape = in.dimensions();
    if (shape.length != 2 || shape[0] < 0 || shape[1] < 0) {
      throw in.error("a matrix has two static dimensions");
    }
    Type element = in.type();
    in.expect(',');
    String operand = in.stringAttribute().value();
    in.expect('>');
    return Gpu.mmaMatrixType(in.context(), shape[0], shape[1], element, operand);
  }

  @Override
  public void printSyntax(Printer out) {
    out.print('<')
        .print(rows())
        .print('x')
        .print(columns())
        .print('x')
        .print(elementType())
        .print(", \"")
        .print(operand())
        .print("\">");
  }
}
