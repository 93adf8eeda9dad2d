package org.mlir4j.dialects.math;

import org.mlir4j.schema.Op;

/** The sine. */
@Op("math.sin")
public abstract class SinOp extends RealFunctionOp {
  @Override
  double apply(double x) {
    return StrictMath.sin(x);
  }
}
