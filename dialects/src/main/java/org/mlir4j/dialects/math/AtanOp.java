package org.mlir4j.dialects.math;

import org.mlir4j.schema.Op;

/** The inverse tangent. */
@Op("math.atan")
public abstract class AtanOp extends RealFunctionOp {
  @Override
  double apply(double x) {
    return StrictMath.atan(x);
  }
}
