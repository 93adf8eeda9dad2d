package org.mlir4j.dialects.math;

import org.mlir4j.schema.Op;

/** A power of two. */
@Op("math.exp2")
public abstract class Exp2Op extends RealFunctionOp {
  @Override
  double apply(double x) {
    return StrictMath.pow(2, x);
  }
}
