package org.mlir4j.gpu.spirv.type;

import java.util.List;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeDef;

/** Two to four columns, each a vector of floats. */
@TypeDef("spirv.matrix")
public abstract class MatrixType extends CompositeType {
  @Property
  public abstract Type columnType();

  @Property
  public abstract int columns();

  /** The length of a column. */
  public long rows() {
    return memberCount(columnType());
  }

  /** The type of the numbers. */
  public Type elementType() {
    return columnType().elementOrSelf();
  }

  @Override
  public List<Type> parts() {
    return List.of(columnType());
  }

  @Override
  public long memberCount() {
    return columns();
  }

  @Override
  public void verifySelf() {
    if (columns() < 2
        || columns() > 4
        || !isVector(columnType())
        || rows() > 4
        || !(elementType() instanceof FloatType)) {
      throw MlirException.of(
          "a matrix has 2 to 4 columns of 2 to 4 floats, not %s of %s", columns(), columnType());
    }
  }

  @Parse
  static MatrixType parse(Parser in) {
    int columns = (int) parseSizes(in, 1)[0];
    MatrixType type = Spirv.matrixType(in.context(), in.type(), columns);
    in.expect('>');
    return type;
  }

  @Override
  public void printSyntax(Printer out) {
    out.print('<').print(columns()).print(" x ").print(columnType()).print('>');
  }
}
