package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Speculatable;

/**
 * A quotient or remainder. It is undefined for a zero divisor, and for the least signed value
 * divided by -1.
 */
public abstract class DivisionOp extends IntegerBinaryOp implements Speculatable {
  /** Whether the operands are read as signed. */
  public abstract boolean isSigned();

  /** The op on two numbers for which it is defined. */
  abstract WideInt divide(WideInt a, WideInt b);

  @Override
  public @Nullable WideInt evaluate(WideInt a, WideInt b) {
    return b.isZero() || (isSigned() && a.divideOverflowsSigned(b)) ? null : divide(a, b);
  }

  @Override
  public final boolean isSpeculatable() {
    WideInt divisor = rhs().constantInteger();
    return divisor != null && !divisor.isZero() && !(isSigned() && divisor.isAllOnes());
  }
}
