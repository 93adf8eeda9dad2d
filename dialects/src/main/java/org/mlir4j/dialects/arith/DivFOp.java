package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;

/** The quotient of two floats. */
@Op("arith.divf")
public abstract class DivFOp extends FloatBinaryOp {
  @Override
  public WideFloat evaluate(WideFloat a, WideFloat b) {
    return a.div(b);
  }

  /** x / 1 → x */
  @Fold
  @Nullable Value dropNeutral() {
    return lhsIfRhs(WideFloat::isOne);
  }

  /** -x / -y → x / y */
  @Canonicalize
  @Nullable Value cancelSigns(Rewriter rewriter) {
    return lhs().definingOp() instanceof NegFOp x && rhs().definingOp() instanceof NegFOp y
        ? Arith.divf(rewriter, x.operand(), y.operand(), fastmath())
        : null;
  }
}
