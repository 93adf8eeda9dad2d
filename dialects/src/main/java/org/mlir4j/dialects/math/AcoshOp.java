package org.mlir4j.dialects.math;

import org.mlir4j.schema.Op;

/** The inverse hyperbolic cosine. */
@Op("math.acosh")
public abstract class AcoshOp extends RealFunctionOp {
  @Override
  double apply(double x) {
    return SpecialFunctions.acosh(x);
  }
}
