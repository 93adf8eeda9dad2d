package org.mlir4j.ir.type;

import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Printer;

/** {@code complex<f32>}: a real and an imaginary part. */
public final class ComplexType extends Type {
  private final Type elementType;

  private ComplexType(Type elementType) {
    super(elementType.context(), elementType);
    this.elementType = elementType;
  }

  /** The type whose parts are integers or floats of this type. */
  public static ComplexType get(Type elementType) {
    if (!(elementType instanceof IntegerType || elementType instanceof FloatType)) {
      throw MlirException.of(
          "the parts of a complex number are integers or floats, not %s", elementType);
    }
    return elementType.context().unique(new ComplexType(elementType));
  }

  /** The type of each part. */
  public Type elementType() {
    return elementType;
  }

  @Override
  public void printInFull(Printer printer) {
    printer.print("complex<").print(elementType).print('>');
  }
}
