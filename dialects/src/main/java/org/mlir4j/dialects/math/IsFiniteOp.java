package org.mlir4j.dialects.math;

import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.schema.Op;

/** Whether a float is neither infinite nor a NaN. */
@Op("math.isfinite")
public abstract class IsFiniteOp extends FloatTestOp {
  @Override
  public boolean test(WideFloat a) {
    return a.isFinite();
  }
}
