package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;

/** The product of two floats. */
@Op("arith.mulf")
public abstract class MulFOp extends FloatBinaryOp implements Commutative {
  @Override
  public WideFloat evaluate(WideFloat a, WideFloat b) {
    return a.mul(b);
  }

  /** x * 1 → x */
  @Fold
  @Nullable Value dropNeutral() {
    return lhsIfRhs(WideFloat::isOne);
  }

  /** x * 0 → 0, if neither NaNs nor the sign of zero matter */
  @Fold
  @Nullable Value byZero() {
    WideFloat c = rhs().constantFloat();
    return c != null
            && c.isZero()
            && fastmath().contains(FastMath.NNAN)
            && fastmath().contains(FastMath.NSZ)
        ? rhs()
        : null;
  }

  /** -x * -y → x * y */
  @Canonicalize
  @Nullable Value cancelSigns(Rewriter rewriter) {
    return lhs().definingOp() instanceof NegFOp x && rhs().definingOp() instanceof NegFOp y
        ? Arith.mulf(rewriter, x.operand(), y.operand(), fastmath())
        : null;
  }
}
