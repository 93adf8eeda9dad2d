package org.mlir4j.dialects.math;

import org.mlir4j.schema.Op;

/** The logarithm to base ten. */
@Op("math.log10")
public abstract class Log10Op extends RealFunctionOp {
  @Override
  double apply(double x) {
    return StrictMath.log10(x);
  }

  @Override
  boolean takesNegatives() {
    return false;
  }
}
