package org.mlir4j.dialects.index;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;

/** The product of two indices. */
@Op("index.mul")
public abstract class MulOp extends AssociativeOp {
  @Override
  public WideInt evaluate(WideInt a, WideInt b) {
    return a.mul(b);
  }

  /** x * 0 → 0, and x * 1 → x */
  @Fold
  @Nullable Value trivial() {
    return rhs().isZero() ? rhs() : rhs().isOne() ? lhs() : null;
  }
}
