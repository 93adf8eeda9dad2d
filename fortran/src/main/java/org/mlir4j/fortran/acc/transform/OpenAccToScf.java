package org.mlir4j.fortran.acc.transform;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.fortran.acc.AccOp;
import org.mlir4j.fortran.acc.Guarded;
import org.mlir4j.fortran.transform.Edits;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Turns the conditions of data directives into {@code scf.if}. */
@PassDef(value = "convert-openacc-to-scf", on = "builtin.module")
public record OpenAccToScf() implements Pass {
  @Override
  public void run(Operation module, PassContext context) {
    Rewriter rewriter = new Rewriter(module.context());
    for (AccOp op : module.findAll(AccOp.class)) {
      if (op instanceof Guarded guarded) {
        expand(op, guarded.ifCond(), Edits.at(op, rewriter));
      }
    }
  }

  /** op if(c) → scf.if c { op } */
  private static void expand(Operation op, @Nullable Value condition, Rewriter rewriter) {
    if (condition != null && !Guarded.decide(op, condition, rewriter)) {
      Guarded.dropCondition(op, rewriter);
      Scf.ifThen(rewriter, condition, inside -> op.moveToEnd(inside.insertionBlock()));
    }
  }
}
