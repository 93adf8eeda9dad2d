package org.mlir4j.dialects.math;

import org.mlir4j.dialects.arith.FloatBinaryOp;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.schema.Op;

/** The magnitude of the first float with the sign of the second. */
@Op("math.copysign")
public abstract class CopySignOp extends FloatBinaryOp {
  @Override
  public WideFloat evaluate(WideFloat a, WideFloat b) {
    return a.copySign(b);
  }
}
