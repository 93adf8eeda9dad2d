package org.mlir4j.dialects.math;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.FloatUnaryOp;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.schema.Op;

/** One over the square root. */
@Op("math.rsqrt")
public abstract class RsqrtOp extends FloatUnaryOp {
  @Override
  public @Nullable WideFloat evaluate(WideFloat a) {
    return null;
  }
}
