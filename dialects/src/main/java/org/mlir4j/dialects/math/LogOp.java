package org.mlir4j.dialects.math;

import org.mlir4j.schema.Op;

/** The natural logarithm. */
@Op("math.log")
public abstract class LogOp extends RealFunctionOp {
  @Override
  double apply(double x) {
    return StrictMath.log(x);
  }

  @Override
  boolean takesNegatives() {
    return false;
  }
}
