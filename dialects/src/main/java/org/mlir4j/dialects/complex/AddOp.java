package org.mlir4j.dialects.complex;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;

/** The sum. */
@Op("complex.add")
public abstract class AddOp extends ComplexBinaryOp {
  /** (z - w) + w → z, and w + (z - w) → z, if both may be reassociated */
  @Fold
  @Nullable Value undoSubtraction() {
    if (lhs().definingOp() instanceof SubOp inner
        && inner.rhs() == rhs()
        && reassociatesWith(inner)) {
      return inner.lhs();
    }
    return rhs().definingOp() instanceof SubOp inner
            && inner.rhs() == lhs()
            && reassociatesWith(inner)
        ? inner.lhs()
        : null;
  }

  /** z + -0 → z */
  @Fold
  @Nullable Value addZero() {
    return rhsIsZero(true) ? lhs() : null;
  }
}
