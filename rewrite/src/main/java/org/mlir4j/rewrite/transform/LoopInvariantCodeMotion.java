package org.mlir4j.rewrite.transform;

import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Moves pure ops out of the loops whose values they do not use. */
@PassDef("loop-invariant-code-motion")
public record LoopInvariantCodeMotion() implements Pass {
  @Override
  public void run(Operation op, PassContext context) {
    if (!hoistInside(op)) {
      context.preserveAll();
    }
  }

  /** Does so for the loops inside an op, and says whether any op moved. */
  public static boolean hoistInside(Operation root) {
    return Nesting.callOnLargeStack(() -> new Hoisting().run(root));
  }
}
