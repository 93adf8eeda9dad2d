package org.mlir4j.dialects.vector;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Property;

/** An op on a run of elements of a scalable vector of rank 1. */
public abstract class ScalableSliceOp extends Operation implements Pure {
  /** Where the run starts. If that is scalable too, this is multiplied by {@code vscale}. */
  @Property
  public abstract long pos();

  final void verifySlice(Value part, Value whole) {
    if (Vector.rankOf(part.type()) != 1
        || Vector.rankOf(whole.type()) != 1
        || !VectorType.isScalable(whole.type())) {
      throw error(
          "%s and %s must have rank 1, and the second must be scalable", part.type(), whole.type());
    }
    Vectors.verifySameElements(this, part, whole);
    if (pos() % Vector.typeOf(part).size(0) != 0) {
      throw error("position %s is not a multiple of the length of %s", pos(), part.type());
    }
  }
}
