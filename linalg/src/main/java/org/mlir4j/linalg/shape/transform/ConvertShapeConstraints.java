package org.mlir4j.linalg.shape.transform;

import java.util.Set;
import org.mlir4j.dialects.cf.Cf;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.linalg.shape.Comparisons.CstrBroadcastableOp;
import org.mlir4j.linalg.shape.Comparisons.CstrEqOp;
import org.mlir4j.linalg.shape.Comparisons.CstrRequireOp;
import org.mlir4j.linalg.shape.Shape;
import org.mlir4j.linalg.shape.ShapeListOp;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Turns each constraint into an assertion, and its witness into true. */
@PassDef("convert-shape-constraints")
public record ConvertShapeConstraints() implements Lowering {
  @Override
  public boolean removes(Operation op) {
    return op instanceof CstrBroadcastableOp
        || op instanceof CstrEqOp
        || op instanceof CstrRequireOp;
  }

  @Override
  public Set<String> produces() {
    return Set.of("shape", "cf");
  }

  @Override
  public void run(Operation root, PassContext context) {
    new PatternSet()
        .add(
            "requireBroadcastable",
            CstrBroadcastableOp.class,
            (op, rewriter) ->
                rewriter.replace(
                    op, require(rewriter, op, Shape.isBroadcastable(rewriter, op.shapes()))))
        .add(
            "requireEqual",
            CstrEqOp.class,
            (op, rewriter) ->
                rewriter.replace(op, require(rewriter, op, Shape.shapeEq(rewriter, op.shapes()))))
        .add("assert", CstrRequireOp.class, ConvertShapeConstraints::toAssertion)
        .applyGreedily(root, context);
  }

  /** The witness that the test of a constraint on shapes holds. */
  static Value require(Builder builder, ShapeListOp constraint, Value holds) {
    return Shape.cstrRequire(
        builder,
        holds,
        constraint instanceof CstrEqOp ? "required equal shapes" : "required broadcastable shapes");
  }

  /** cstr_require(c) → assert(c); true */
  static boolean toAssertion(CstrRequireOp op, Rewriter rewriter) {
    Cf.assertOp(rewriter, op.pred(), op.msg());
    return rewriter.replace(op, Shape.constWitness(rewriter, true));
  }
}
