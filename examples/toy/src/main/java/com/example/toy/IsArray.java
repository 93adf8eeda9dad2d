package com.example.toy;

import org.mlir4j.ir.Type;
import org.mlir4j.ir.definition.TypeConstraint;
import org.mlir4j.ir.type.TensorType;

/** The types of Toy's values. */
public final class IsArray extends TypeConstraint {
  public IsArray() {
    super("a tensor of f64 that is unranked or has a static shape");
  }

  @Override
  public boolean accepts(Type type) {
    return type instanceof TensorType tensor
        && tensor.elementType() == type.context().f64()
        && (!tensor.hasRank() || tensor.hasStaticShape());
  }
}
