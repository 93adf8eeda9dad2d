package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Fold;

/** The lesser or the greater of two integers. */
public abstract class IntegerExtremumOp extends IntegerBinaryOp implements Pure, Commutative {
  /** x ∘ x → x; x ∘ c → c if c wins against every number, and x if it loses against all */
  @Fold
  final @Nullable Value decide() {
    if (lhs() == rhs()) {
      return lhs();
    }
    WideInt c = rhs().constantInteger();
    // The two ends of an order are each other's complement.
    if (c == null || !isEndOfRange(c)) {
      return null;
    }
    return c.equals(evaluate(c, c.not())) ? rhs() : lhs();
  }

  private boolean isEndOfRange(WideInt c) {
    return isSigned() ? c.isSignedMin() || c.isSignedMax() : c.isZero() || c.isAllOnes();
  }

  /** Whether the operands are read as signed. */
  public abstract boolean isSigned();
}
