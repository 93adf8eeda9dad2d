package org.mlir4j.dialects.math;

import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.schema.Op;

/** Whether a float is a NaN. */
@Op("math.isnan")
public abstract class IsNaNOp extends FloatTestOp {
  @Override
  public boolean test(WideFloat a) {
    return a.isNaN();
  }
}
