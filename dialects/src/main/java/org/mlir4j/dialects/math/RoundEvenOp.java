package org.mlir4j.dialects.math;

import org.mlir4j.dialects.arith.FloatUnaryOp;
import org.mlir4j.ir.number.Rounding;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.schema.Op;

/** A float rounded to nearest, ties to even, to a whole number. */
@Op("math.roundeven")
public abstract class RoundEvenOp extends FloatUnaryOp {
  @Override
  public WideFloat evaluate(WideFloat a) {
    return a.roundToIntegral(Rounding.NEAREST_EVEN);
  }
}
