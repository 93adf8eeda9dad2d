package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;

/** The sum of two integers. */
@Op("arith.addi")
public abstract class AddIOp extends OverflowingOp implements Commutative {
  @Override
  public WideInt evaluate(WideInt a, WideInt b) {
    return a.add(b);
  }

  /** x + 0 → x */
  @Fold
  @Nullable Value addZero() {
    return rhs().isZero() ? lhs() : null;
  }

  /** (x - y) + y → x, and y + (x - y) → x */
  @Fold
  @Nullable Value undoSubtraction() {
    if (lhs().definingOp() instanceof SubIOp inner && inner.rhs() == rhs()) {
      return inner.lhs();
    }
    return rhs().definingOp() instanceof SubIOp inner && inner.rhs() == lhs() ? inner.lhs() : null;
  }

  /** x + y * -1 → x - y, and y * -1 + x → x - y */
  @Canonicalize
  @Nullable Value toSubtraction(Rewriter rewriter) {
    if (rhs().definingOp() instanceof MulIOp negated && negated.rhs().isAllOnes()) {
      return Arith.subi(rewriter, lhs(), negated.lhs());
    }
    return lhs().definingOp() instanceof MulIOp negated && negated.rhs().isAllOnes()
        ? Arith.subi(rewriter, rhs(), negated.lhs())
        : null;
  }
}
