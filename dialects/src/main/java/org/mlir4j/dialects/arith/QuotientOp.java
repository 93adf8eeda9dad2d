package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Fold;

/** A division that gives the quotient, rounded in some direction. */
public abstract class QuotientOp extends DivisionOp {
  /** x / 1 → x */
  @Fold
  final @Nullable Value byOne() {
    return rhs().isOne() ? lhs() : null;
  }
}
