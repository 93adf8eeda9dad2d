package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;

/** The greater float; the other operand if one is a NaN. */
@Op("arith.maxnumf")
public abstract class MaxNumFOp extends FloatBinaryOp implements Commutative {
  @Override
  public WideFloat evaluate(WideFloat a, WideFloat b) {
    return a.maxNum(b);
  }

  /** max(x, x) → x, and max(x, NaN) → x */
  @Fold
  @Nullable Value dropNeutral() {
    return lhs() == rhs() ? lhs() : lhsIfRhs(WideFloat::isNaN);
  }
}
