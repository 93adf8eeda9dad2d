package org.mlir4j.linalg.script;

import org.mlir4j.ir.Value;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Operand;

/** A step that rewrites the ops of its first operand, and consumes that handle. */
@Format("$target attr-dict `:` functional-type(operands, results)")
public abstract class RewritingOp extends ScriptOp {
  @Operand(HandleType.OpHandle.class)
  public abstract Value target();
}
