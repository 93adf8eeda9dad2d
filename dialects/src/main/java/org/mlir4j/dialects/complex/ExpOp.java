package org.mlir4j.dialects.complex;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;

/** A power of e. */
@Op("complex.exp")
public abstract class ExpOp extends ComplexUnaryOp {
  /** exp(log(z)) → z, if both may be reassociated */
  @Fold
  @Nullable Value undoLog() {
    return complex().definingOp() instanceof LogOp inner
            && fastmath().contains(FastMath.REASSOC)
            && inner.fastmath().contains(FastMath.REASSOC)
        ? inner.complex()
        : null;
  }
}
