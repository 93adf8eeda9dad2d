package org.mlir4j.linalg.transform;

import org.mlir4j.ir.Operation;
import org.mlir4j.linalg.GenericOp;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Spells out each structured op as a linalg.generic. */
@PassDef("linalg-generalize-named-ops")
public record GeneralizeNamedOps() implements Pass {
  @Override
  public void run(Operation root, PassContext context) {
    new PatternSet()
        .add("generalize", StructuredOp.class, (op, rewriter) -> generalize(rewriter, op) != op)
        .applyGreedily(root, context);
  }

  /** Replaces an op with the generic op that does the same, unless it is one, and returns that. */
  public static GenericOp generalize(Rewriter rewriter, StructuredOp op) {
    if (op instanceof GenericOp generic) {
      return generic;
    }
    rewriter.insertBefore(op).locateAt(op);
    GenericOp generic =
        Linalg.generic(rewriter, op.inputs(), op.inits(), op.indexingMaps(), op.iteratorTypes());
    rewriter.moveRegion(op.region(), generic.region());
    rewriter.replace(op, generic);
    return generic;
  }
}
