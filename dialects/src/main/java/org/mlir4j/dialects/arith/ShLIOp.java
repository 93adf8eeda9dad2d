package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;

/** A left shift. An amount at or past the width gives poison. */
@Op("arith.shli")
public abstract class ShLIOp extends OverflowingOp {
  @Override
  public @Nullable WideInt evaluate(WideInt a, WideInt b) {
    int amount = b.unsignedValueAtMost(a.width());
    return amount < a.width() ? a.shiftLeft(amount) : null;
  }

  /** x ≪ 0 → x */
  @Fold
  @Nullable Value byZero() {
    return rhs().isZero() ? lhs() : null;
  }

  @Override
  boolean foldsPoison() {
    return false;
  }
}
