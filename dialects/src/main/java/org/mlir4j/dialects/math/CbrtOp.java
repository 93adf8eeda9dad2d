package org.mlir4j.dialects.math;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.FloatUnaryOp;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.schema.Op;

/** The cube root. */
@Op("math.cbrt")
public abstract class CbrtOp extends FloatUnaryOp {
  @Override
  public @Nullable WideFloat evaluate(WideFloat a) {
    return null;
  }
}
