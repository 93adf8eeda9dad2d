package org.mlir4j.dialects.complex;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;

/** One of the two parts of a complex number. */
public abstract class PartOp extends ComplexToFloatOp {
  /** 0 for the real part, 1 for the imaginary. */
  abstract int part();

  /** re(create(a, b)) → a, and likewise for a constant and for im */
  @Fold
  final @Nullable FoldResult known() {
    if (complex().constant() instanceof ArrayAttr parts) {
      return parts.elements().get(part());
    }
    return complex().definingOp() instanceof CreateOp pair ? pair.operandAt(part()) : null;
  }

  /** re(-create(a, b)) → -a, and likewise for im */
  @Canonicalize
  final @Nullable Value ofNegation(Rewriter rewriter) {
    return complex().definingOp() instanceof NegOp negation
            && negation.complex().definingOp() instanceof CreateOp pair
        ? Arith.negf(rewriter, pair.operandAt(part()))
        : null;
  }
}
