package org.mlir4j.dialects.math;

import org.mlir4j.schema.Op;

/** The natural logarithm of one more than the operand. */
@Op("math.log1p")
public abstract class Log1pOp extends RealFunctionOp {
  @Override
  double apply(double x) {
    return StrictMath.log1p(x);
  }
}
