package org.mlir4j.dialects.arith;

import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.schema.Op;

/** The remainder of two floats, which has the sign of the dividend. */
@Op("arith.remf")
public abstract class RemFOp extends FloatBinaryOp {
  @Override
  public WideFloat evaluate(WideFloat a, WideFloat b) {
    return a.remainder(b);
  }
}
