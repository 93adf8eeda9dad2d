package org.mlir4j.dialects.math;

import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.schema.Op;

/** Whether a float is infinite. */
@Op("math.isinf")
public abstract class IsInfOp extends FloatTestOp {
  @Override
  public boolean test(WideFloat a) {
    return a.isInfinite();
  }
}
