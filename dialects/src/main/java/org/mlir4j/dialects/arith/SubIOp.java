package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;

/** The difference of two integers. */
@Op("arith.subi")
public abstract class SubIOp extends OverflowingOp {
  @Override
  public WideInt evaluate(WideInt a, WideInt b) {
    return a.sub(b);
  }

  /** x - x → 0, and x - 0 → x */
  @Fold
  @Nullable FoldResult trivial() {
    return lhs() == rhs() ? zero() : rhs().isZero() ? lhs() : null;
  }

  /** (x + y) - y → x, and (x + y) - x → y */
  @Fold
  @Nullable Value undoAddition() {
    return lhs().definingOp() instanceof AddIOp sum ? sum.operandBeside(rhs()) : null;
  }

  /** (x - y) - x → 0 - y */
  @Canonicalize
  @Nullable Value toNegation(Rewriter rewriter) {
    return lhs().definingOp() instanceof SubIOp inner
            && inner.lhs() == rhs()
            && Constants.existFor(result().type())
        ? Arith.subi(
            rewriter,
            Arith.constantInt(rewriter, result().type(), 0),
            inner.rhs(),
            flagsSharedWith(inner))
        : null;
  }
}
