package org.mlir4j.dialects.affine;

import org.mlir4j.ir.Type;
import org.mlir4j.ir.definition.TypeConstraint;
import org.mlir4j.ir.type.VectorType;

/** A vector with at least one dimension. */
final class RankedVector extends TypeConstraint {
  RankedVector() {
    super("a vector of rank 1 or more");
  }

  @Override
  public boolean accepts(Type type) {
    return type instanceof VectorType vector && vector.rank() > 0;
  }
}
