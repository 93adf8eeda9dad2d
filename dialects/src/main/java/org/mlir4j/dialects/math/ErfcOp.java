package org.mlir4j.dialects.math;

import org.mlir4j.schema.Op;

/** One minus the error function. */
@Op("math.erfc")
public abstract class ErfcOp extends RealFunctionOp {
  @Override
  double apply(double x) {
    return SpecialFunctions.erfc(x);
  }
}
