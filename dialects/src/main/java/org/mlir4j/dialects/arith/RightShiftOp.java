package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A shift toward the low bits. An amount at or past the width gives poison. */
@Format("$lhs `,` $rhs (`exact` $isExact^)? attr-dict `:` type($result)")
public abstract class RightShiftOp extends IntegerBinaryOp implements Pure {
  /** Whether the op promises that only zeros are shifted out. */
  @Property
  public abstract boolean isExact();

  abstract WideInt shift(WideInt value, int amount);

  @Override
  public final @Nullable WideInt evaluate(WideInt a, WideInt b) {
    int amount = b.unsignedValueAtMost(a.width());
    return amount < a.width() ? shift(a, amount) : null;
  }

  /** x ≫ 0 → x */
  @Fold
  final @Nullable Value byZero() {
    return rhs().isZero() ? lhs() : null;
  }

  @Override
  final boolean foldsPoison() {
    return false;
  }
}
