package org.mlir4j.dialects.math;

import org.mlir4j.schema.Op;

/** The hyperbolic sine. */
@Op("math.sinh")
public abstract class SinhOp extends RealFunctionOp {
  @Override
  double apply(double x) {
    return StrictMath.sinh(x);
  }
}
