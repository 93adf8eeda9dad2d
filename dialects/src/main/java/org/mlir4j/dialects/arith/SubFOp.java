package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;

/** The difference of two floats. */
@Op("arith.subf")
public abstract class SubFOp extends FloatBinaryOp {
  @Override
  public WideFloat evaluate(WideFloat a, WideFloat b) {
    return a.sub(b);
  }

  /** x - +0 → x */
  @Fold
  @Nullable Value dropNeutral() {
    return lhsIfRhs(WideFloat::isPositiveZero);
  }
}
