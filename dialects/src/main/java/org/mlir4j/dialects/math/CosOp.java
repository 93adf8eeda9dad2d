package org.mlir4j.dialects.math;

import org.mlir4j.schema.Op;

/** The cosine. */
@Op("math.cos")
public abstract class CosOp extends RealFunctionOp {
  @Override
  double apply(double x) {
    return StrictMath.cos(x);
  }
}
