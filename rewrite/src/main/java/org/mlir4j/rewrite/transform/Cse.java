package org.mlir4j.rewrite.transform;

import org.mlir4j.ir.Dominance;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.EffectSummary;
import org.mlir4j.rewrite.RewriteListener;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Replaces each op by an earlier one that computes the same, and erases unused ops. */
@PassDef("cse")
public record Cse() implements Pass {
  @Override
  public void run(Operation op, PassContext context) {
    boolean divisible =
        PassContext.hasPieces(op)
            && op.regionAt(0).entry().ops().stream().noneMatch(EffectSummary::mayBeRemoved);
    if (divisible
        ? context.changeEachPiece(op, member -> shareInside(member, RewriteListener.NONE))
        : new CseWalk(context.analysis(Dominance.class, _ -> new Dominance()), RewriteListener.NONE)
            .run(op)) {
      context.preserve(Dominance.class);
    } else {
      context.preserveAll();
    }
  }

  /**
   * Does so inside an op, tells a listener which ops are replaced, and says whether anything
   * changed.
   */
  public static boolean shareInside(Operation root, RewriteListener listener) {
    return Nesting.callOnLargeStack(() -> new CseWalk(new Dominance(), listener).run(root));
  }
}
