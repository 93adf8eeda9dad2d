package org.mlir4j.dialects.math;

import org.mlir4j.schema.Op;

/** The inverse hyperbolic sine. */
@Op("math.asinh")
public abstract class AsinhOp extends RealFunctionOp {
  @Override
  double apply(double x) {
    return SpecialFunctions.asinh(x);
  }
}
