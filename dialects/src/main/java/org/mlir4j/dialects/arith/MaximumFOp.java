package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;

/** The greater float, counting -0 below +0; a NaN if either is one. */
@Op("arith.maximumf")
public abstract class MaximumFOp extends FloatBinaryOp implements Commutative {
  @Override
  public WideFloat evaluate(WideFloat a, WideFloat b) {
    return a.maximum(b);
  }

  /** max(x, x) → x, and max(x, -∞) → x */
  @Fold
  @Nullable Value dropNeutral() {
    return lhs() == rhs() ? lhs() : lhsIfRhs(c -> c.isInfinite() && c.isNegative());
  }
}
