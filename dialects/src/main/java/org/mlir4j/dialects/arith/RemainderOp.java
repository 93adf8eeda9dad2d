package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Fold;

/** What is left by a division that rounds toward zero. */
public abstract class RemainderOp extends DivisionOp {
  @Override
  public final @Nullable WideInt evaluate(WideInt a, WideInt b) {
    return b.isZero() ? null : divide(a, b);
  }

  /** x % 1 → 0 */
  @Fold
  final @Nullable Attribute byOne() {
    return rhs().isOne() ? zero() : null;
  }
}
