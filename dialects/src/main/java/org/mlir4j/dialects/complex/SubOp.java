package org.mlir4j.dialects.complex;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;

/** The difference. */
@Op("complex.sub")
public abstract class SubOp extends ComplexBinaryOp {
  /** (z + w) - w → z, if both may be reassociated */
  @Fold
  @Nullable Value undoAddition() {
    return lhs().definingOp() instanceof AddOp inner
            && inner.rhs() == rhs()
            && reassociatesWith(inner)
        ? inner.lhs()
        : null;
  }

  /** z - +0 → z */
  @Fold
  @Nullable Value subtractZero() {
    return rhsIsZero(false) ? lhs() : null;
  }
}
