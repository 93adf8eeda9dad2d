package org.mlir4j.dialects.math;

import org.mlir4j.schema.Op;

/** The square root. */
@Op("math.sqrt")
public abstract class SqrtOp extends RealFunctionOp {
  @Override
  double apply(double x) {
    return StrictMath.sqrt(x);
  }

  @Override
  boolean takesNegatives() {
    return false;
  }
}
