package org.mlir4j.dialects.complex;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;

/** The natural logarithm, whose imaginary part is between -π and π. */
@Op("complex.log")
public abstract class LogOp extends ComplexUnaryOp {
  /** log(exp(z)) → z, if both may be reassociated */
  @Fold
  @Nullable Value undoExp() {
    return complex().definingOp() instanceof ExpOp inner
            && fastmath().contains(FastMath.REASSOC)
            && inner.fastmath().contains(FastMath.REASSOC)
        ? inner.complex()
        : null;
  }
}
