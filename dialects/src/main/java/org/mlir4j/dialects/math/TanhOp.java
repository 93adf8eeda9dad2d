package org.mlir4j.dialects.math;

import org.mlir4j.schema.Op;

/** The hyperbolic tangent. */
@Op("math.tanh")
public abstract class TanhOp extends RealFunctionOp {
  @Override
  double apply(double x) {
    return StrictMath.tanh(x);
  }
}
