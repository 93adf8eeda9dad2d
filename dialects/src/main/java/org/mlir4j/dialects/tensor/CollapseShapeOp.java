package org.mlir4j.dialects.tensor;

import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;

/** A tensor with neighbouring dimensions merged. */
@Op("tensor.collapse_shape")
@Format("$src $reassociation attr-dict `:` type($src) `into` type($result)")
public abstract class CollapseShapeOp extends ReassociatingOp {
  /** collapse(cast(x)) → cast(collapse(x)) */
  @Canonicalize
  boolean skipCast(Rewriter rewriter) {
    Value exact = CastOp.skip(src());
    if (exact == src()) {
      return false;
    }
    RankedTensorType known =
        type().withShape(reassociation().collapse(Tensor.typeOf(exact).shape()));
    return known == type()
        ? rewriter.setOperand(this, 0, exact)
        : rewriter.replace(
            this, cast(rewriter, Tensor.collapseShape(rewriter, known, exact, reassociation())));
  }
}
