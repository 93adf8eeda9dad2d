package org.mlir4j.dialects.affine.transform;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.analysis.TripCounts;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;

/**
 * A loop of step 1 whose iterations are to be taken so many at a time, along a dimension of
 * vectors.
 */
record VectorLoop(AffineForOp loop, int dimension, long lanes, boolean hasTail) {
  VectorLoop(AffineForOp loop, int dimension, long lanes) {
    this(loop, dimension, lanes, !TripCounts.isMultipleOf(loop, lanes));
  }

  /** How many iterations are left, the current one included. */
  Value remaining(Builder builder) {
    Value end = Affine.least(builder, loop.upperBound());
    AffineMap difference = AffineMap.of(2, 0, AffineExpr.dim(0).sub(AffineExpr.dim(1)));
    Value remaining =
        MixedValues.value(
            builder,
            Affine.composedApply(builder, difference, List.of(end, loop.inductionVariable())));
    if (!end.isUsed()) {
      requireNonNull(end.definingOp()).erase();
    }
    return remaining;
  }
}
