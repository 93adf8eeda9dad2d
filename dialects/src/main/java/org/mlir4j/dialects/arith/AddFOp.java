package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;

/** The sum of two floats. */
@Op("arith.addf")
public abstract class AddFOp extends FloatBinaryOp implements Commutative {
  @Override
  public WideFloat evaluate(WideFloat a, WideFloat b) {
    return a.add(b);
  }

  /** x + -0 → x */
  @Fold
  @Nullable Value dropNeutral() {
    return lhsIfRhs(WideFloat::isNegativeZero);
  }
}
