package org.mlir4j.llvm.intrinsic;

import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.schema.Op;

/** Says at which address a variable of the source lies. */
@Op("llvm.intr.dbg.declare")
public abstract class DbgDeclareOp extends DbgVariableOp {
  @Override
  protected void verifySelf() {
    if (!(value().type() instanceof PointerType)) {
      throw error("it needs a pointer, not %s", value().type());
    }
  }
}
