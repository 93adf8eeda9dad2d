package org.mlir4j.linalg.shape.transform;

import org.mlir4j.ir.Operation;
import org.mlir4j.linalg.shape.Comparisons.CstrBroadcastableOp;
import org.mlir4j.linalg.shape.Comparisons.CstrEqOp;
import org.mlir4j.linalg.shape.Shape;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/**
 * Takes the constraints on shapes to hold, unchecked. It is no {@link Lowering}, so no plan drops a
 * check.
 */
@PassDef(value = "remove-shape-constraints", on = "func.func")
public record RemoveShapeConstraints() implements Pass {
  @Override
  public void run(Operation root, PassContext context) {
    new PatternSet()
        .add("trustBroadcastable", CstrBroadcastableOp.class, RemoveShapeConstraints::trust)
        .add("trustEqual", CstrEqOp.class, RemoveShapeConstraints::trust)
        .applyGreedily(root, context);
  }

  /** constraint → true */
  private static boolean trust(Operation op, Rewriter rewriter) {
    return rewriter.replace(op, Shape.constWitness(rewriter, true));
  }
}
