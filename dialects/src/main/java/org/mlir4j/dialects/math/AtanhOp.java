package org.mlir4j.dialects.math;

import org.mlir4j.schema.Op;

/** The inverse hyperbolic tangent. */
@Op("math.atanh")
public abstract class AtanhOp extends RealFunctionOp {
  @Override
  double apply(double x) {
    return SpecialFunctions.atanh(x);
  }
}
