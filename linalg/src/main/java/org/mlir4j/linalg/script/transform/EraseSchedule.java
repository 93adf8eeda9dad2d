package org.mlir4j.linalg.script.transform;

import org.mlir4j.ir.Operation;
import org.mlir4j.linalg.script.ScriptOp;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Erases the transform scripts from the IR. */
@PassDef("test-transform-dialect-erase-schedule")
public record EraseSchedule() implements Pass {
  @Override
  public void run(Operation root, PassContext context) {
    for (ScriptOp op : root.findAll(ScriptOp.class).reversed()) {
      if (op != root && op.ancestor(ScriptOp.class) == null && !op.isUsed()) {
        op.erase();
      }
    }
  }
}
