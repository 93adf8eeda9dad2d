package org.mlir4j.dialects.math;

import org.mlir4j.schema.Op;

/** A power of e, less one. */
@Op("math.expm1")
public abstract class ExpM1Op extends RealFunctionOp {
  @Override
  double apply(double x) {
    return StrictMath.expm1(x);
  }
}
