package org.mlir4j.dialects.complex;

import org.mlir4j.ir.Type;
import org.mlir4j.ir.definition.TypeConstraint;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;

/** A complex number whose parts are floats. */
final class IsComplexFloat extends TypeConstraint {
  IsComplexFloat() {
    super("a complex number of floats");
  }

  @Override
  public boolean accepts(Type type) {
    return type instanceof ComplexType complex && complex.elementType() instanceof FloatType;
  }
}
