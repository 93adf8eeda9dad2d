package org.mlir4j.dialects.math;

import org.mlir4j.schema.Op;

/** The logarithm to base two. */
@Op("math.log2")
public abstract class Log2Op extends RealFunctionOp {
  @Override
  double apply(double x) {
    return SpecialFunctions.log2(x);
  }

  @Override
  boolean takesNegatives() {
    return false;
  }
}
