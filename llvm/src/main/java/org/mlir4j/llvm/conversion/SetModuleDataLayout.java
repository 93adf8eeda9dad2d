package org.mlir4j.llvm.conversion;

import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Gives a module one of LLVM's layout strings. */
@PassDef(value = "set-llvm-module-datalayout", on = "builtin.module")
public record SetModuleDataLayout(@Option("The layout, as LLVM writes it") String dataLayout)
    implements Pass {
  @Override
  public void run(Operation op, PassContext context) {
    try {
      DataLayout.parse(op.context(), dataLayout);
    } catch (MlirException e) {
      throw e.orAt(op.location());
    }
    op.setAttribute(Llvm.DATA_LAYOUT, StringAttr.get(op.context(), dataLayout));
  }
}
