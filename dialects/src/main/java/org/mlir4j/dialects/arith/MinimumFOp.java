package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;

/** The lesser float, counting -0 below +0; a NaN if either is one. */
@Op("arith.minimumf")
public abstract class MinimumFOp extends FloatBinaryOp implements Commutative {
  @Override
  public WideFloat evaluate(WideFloat a, WideFloat b) {
    return a.minimum(b);
  }

  /** min(x, x) → x, and min(x, +∞) → x */
  @Fold
  @Nullable Value dropNeutral() {
    return lhs() == rhs() ? lhs() : lhsIfRhs(c -> c.isInfinite() && !c.isNegative());
  }
}
