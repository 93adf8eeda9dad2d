package org.mlir4j.fortran.acc.transform;

import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.fortran.acc.AccOp;
import org.mlir4j.fortran.acc.Guarded;
import org.mlir4j.fortran.transform.Edits;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.LocalPass;
import org.mlir4j.schema.PassDef;

/** Turns the conditions of data directives into {@code scf.if}. */
@PassDef(value = "convert-openacc-to-scf", on = "builtin.module")
public record OpenAccToScf() implements LocalPass {
  @Override
  public boolean transform(Operation root) {
    boolean changed = false;
    Rewriter rewriter = new Rewriter(root.context());
    for (AccOp op : root.findAll(AccOp.class)) {
      Value condition = op instanceof Guarded guarded ? guarded.ifCond() : null;
      if (condition != null) {
        expand(op, condition, Edits.at(op, rewriter));
        changed = true;
      }
    }
    return changed;
  }

  /** op if(c) → scf.if c { op } */
  private static void expand(Operation op, Value condition, Rewriter rewriter) {
    if (!Guarded.decide(op, condition, rewriter)) {
      Guarded.dropCondition(op, rewriter);
      Scf.ifThen(rewriter, condition, inside -> op.moveToEnd(inside.insertionBlock()));
    }
  }
}
