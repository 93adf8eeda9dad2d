package org.mlir4j.dialects.index;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;

/** The sum of two indices. */
@Op("index.add")
public abstract class AddOp extends AssociativeOp {
  @Override
  public WideInt evaluate(WideInt a, WideInt b) {
    return a.add(b);
  }

  /** x + 0 → x */
  @Fold
  @Nullable Value withZero() {
    return rhs().isZero() ? lhs() : null;
  }
}
