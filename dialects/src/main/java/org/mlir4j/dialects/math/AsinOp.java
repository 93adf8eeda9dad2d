package org.mlir4j.dialects.math;

import org.mlir4j.schema.Op;

/** The inverse sine. */
@Op("math.asin")
public abstract class AsinOp extends RealFunctionOp {
  @Override
  double apply(double x) {
    return StrictMath.asin(x);
  }
}
