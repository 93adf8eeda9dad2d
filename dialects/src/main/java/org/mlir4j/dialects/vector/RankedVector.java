package org.mlir4j.dialects.vector;

import org.mlir4j.ir.Type;
import org.mlir4j.ir.definition.TypeConstraint;
import org.mlir4j.ir.type.VectorType;

/** A vector with at least one dimension. */
public final class RankedVector extends TypeConstraint {
  /** The constraint. */
  public RankedVector() {
    super("a vector of rank 1 or more");
  }

  @Override
  public boolean accepts(Type type) {
    return type instanceof VectorType vector && vector.rank() > 0;
  }
}
