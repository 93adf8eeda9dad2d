package org.mlir4j.dialects.index;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;

/** The difference of two indices. */
@Op("index.sub")
public abstract class SubOp extends IndexBinaryOp implements Pure {
  @Override
  public WideInt evaluate(WideInt a, WideInt b) {
    return a.sub(b);
  }

  /** x - 0 → x */
  @Fold
  @Nullable Value withZero() {
    return rhs().isZero() ? lhs() : null;
  }
}
