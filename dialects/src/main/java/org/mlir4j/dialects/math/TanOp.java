package org.mlir4j.dialects.math;

import org.mlir4j.schema.Op;

/** The tangent. */
@Op("math.tan")
public abstract class TanOp extends RealFunctionOp {
  @Override
  double apply(double x) {
    return StrictMath.tan(x);
  }
}
