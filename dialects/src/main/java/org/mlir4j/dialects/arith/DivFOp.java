package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;

/** The quotient of two floats. */
@Op("arith.divf")
public abstract class DivFOp extends FloatBinaryOp {
  @Override
  public WideFloat evaluate(WideFloat a, WideFloat b) {
    return a.div(b);
  }

  /** x / 1 → x */
  @Fold
  @Nullable Value dropNeutral() {
    return lhsIfRhs(WideFloat::isOne);
  }
}
