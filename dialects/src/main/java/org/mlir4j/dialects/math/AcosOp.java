package org.mlir4j.dialects.math;

import org.mlir4j.schema.Op;

/** The inverse cosine. */
@Op("math.acos")
public abstract class AcosOp extends RealFunctionOp {
  @Override
  double apply(double x) {
    return StrictMath.acos(x);
  }
}
