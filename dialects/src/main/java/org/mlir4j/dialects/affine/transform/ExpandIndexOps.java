package org.mlir4j.dialects.affine.transform;

import org.mlir4j.dialects.affine.BasisOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Replaces affine.linearize_index and affine.delinearize_index by arithmetic. */
@PassDef("affine-expand-index-ops")
public record ExpandIndexOps() implements Pass {
  @Override
  public void run(Operation op, PassContext context) {
    new PatternSet()
        .add(
            BasisOp.class,
            (each, rewriter) -> rewriter.replace(each, DigitArithmetic.expand(rewriter, each)))
        .applyGreedily(op);
  }
}
