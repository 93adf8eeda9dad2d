package org.mlir4j.dialects.math;

import org.mlir4j.schema.Op;

/** The hyperbolic cosine. */
@Op("math.cosh")
public abstract class CoshOp extends RealFunctionOp {
  @Override
  double apply(double x) {
    return StrictMath.cosh(x);
  }
}
