package org.mlir4j.dialects.math;

import org.mlir4j.schema.Op;

/** A power of e. */
@Op("math.exp")
public abstract class ExpOp extends RealFunctionOp {
  @Override
  double apply(double x) {
    return StrictMath.exp(x);
  }
}
