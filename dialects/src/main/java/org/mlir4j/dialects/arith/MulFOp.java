package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;

/** The product of two floats. */
@Op("arith.mulf")
public abstract class MulFOp extends FloatBinaryOp implements Commutative {
  @Override
  public WideFloat evaluate(WideFloat a, WideFloat b) {
    return a.mul(b);
  }

  /** x * 1 → x */
  @Fold
  @Nullable Value dropNeutral() {
    return lhsIfRhs(WideFloat::isOne);
  }
}
