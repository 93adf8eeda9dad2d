package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Idempotent;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;

/** Bitwise and. */
@Op("arith.andi")
public abstract class AndIOp extends BitwiseOp implements Idempotent {
  @Override
  public WideInt evaluate(WideInt a, WideInt b) {
    return a.and(b);
  }

  /** x &amp; 0 → 0, and x &amp; -1 → x */
  @Fold
  @Nullable Value trivial() {
    WideInt c = rhs().constantInteger();
    return c == null ? null : c.isZero() ? rhs() : c.isAllOnes() ? lhs() : null;
  }

  /** x &amp; ~x → 0 */
  @Fold
  @Nullable Attribute withComplement() {
    return hasComplementaryOperands() ? zero() : null;
  }

  /** (x &amp; y) &amp; x → x &amp; y, in any order */
  @Fold
  @Nullable Value absorb() {
    if (lhs().definingOp() instanceof AndIOp inner && inner.operandBeside(rhs()) != null) {
      return lhs();
    }
    return rhs().definingOp() instanceof AndIOp inner && inner.operandBeside(lhs()) != null
        ? rhs()
        : null;
  }
}
