package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Idempotent;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;

/** Bitwise or. */
@Op("arith.ori")
public abstract class OrIOp extends BitwiseOp implements Idempotent {
  @Override
  public WideInt evaluate(WideInt a, WideInt b) {
    return a.or(b);
  }

  /** x | 0 → x, and x | -1 → -1 */
  @Fold
  @Nullable Value trivial() {
    WideInt c = rhs().constantInteger();
    return c == null ? null : c.isZero() ? lhs() : c.isAllOnes() ? rhs() : null;
  }

  /** x | ~x → -1 */
  @Fold
  @Nullable Attribute withComplement() {
    return hasComplementaryOperands() ? Constants.integerIfStatic(result().type(), -1) : null;
  }
}
