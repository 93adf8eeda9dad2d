package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;

/** Bitwise exclusive or. */
@Op("arith.xori")
public abstract class XOrIOp extends BitwiseOp {
  @Override
  public WideInt evaluate(WideInt a, WideInt b) {
    return a.xor(b);
  }

  /** x ^ 0 → x, and x ^ x → 0 */
  @Fold
  @Nullable FoldResult trivial() {
    return rhs().isZero() ? lhs() : lhs() == rhs() ? zero() : null;
  }

  /** (x ^ y) ^ y → x, in any order */
  @Fold
  @Nullable Value cancel() {
    Value rest = lhs().definingOp() instanceof XOrIOp inner ? inner.operandBeside(rhs()) : null;
    return rest == null && rhs().definingOp() instanceof XOrIOp inner
        ? inner.operandBeside(lhs())
        : rest;
  }

  /** !(x ∘ y) → x ∘' y, with the inverse comparison */
  @Canonicalize
  @Nullable Value invertComparison(Rewriter rewriter) {
    return lhs().definingOp() instanceof CmpIOp test
            && rhs().constant() instanceof IntegerAttr c
            && c.isOne()
        ? Arith.cmpi(rewriter, test.predicate().inverse(), test.lhs(), test.rhs())
        : null;
  }
}
