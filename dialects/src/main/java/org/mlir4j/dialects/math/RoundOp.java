package org.mlir4j.dialects.math;

import org.mlir4j.dialects.arith.FloatUnaryOp;
import org.mlir4j.ir.number.Rounding;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.schema.Op;

/** A float rounded to nearest, ties away from zero, to a whole number. */
@Op("math.round")
public abstract class RoundOp extends FloatUnaryOp {
  @Override
  public WideFloat evaluate(WideFloat a) {
    return a.roundToIntegral(Rounding.NEAREST_AWAY);
  }
}
