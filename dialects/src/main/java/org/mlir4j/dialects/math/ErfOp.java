package org.mlir4j.dialects.math;

import org.mlir4j.schema.Op;

/** The error function. */
@Op("math.erf")
public abstract class ErfOp extends RealFunctionOp {
  @Override
  double apply(double x) {
    return SpecialFunctions.erf(x);
  }
}
