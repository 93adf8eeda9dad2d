package org.mlir4j.llvm.conversion;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Asks for a C wrapper for each function, which lowering it to llvm then makes. */
@PassDef(value = "llvm-request-c-wrappers", on = "func.func")
public record RequestCWrappers() implements Pass {
  /** The attribute of a function that asks for one. */
  public static final String ATTRIBUTE = "llvm.emit_c_interface";

  @Override
  public void run(Operation op, PassContext context) {
    op.setAttribute(ATTRIBUTE, UnitAttr.get(op.context()));
  }
}
