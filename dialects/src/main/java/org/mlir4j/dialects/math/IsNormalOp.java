package org.mlir4j.dialects.math;

import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.schema.Op;

/** Whether a float is finite, and neither zero nor subnormal. */
@Op("math.isnormal")
public abstract class IsNormalOp extends FloatTestOp {
  @Override
  public boolean test(WideFloat a) {
    return a.isNormal();
  }
}
