package org.mlir4j.llvm;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ReturnLike;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Ends a function, or the initializer of a global, with its result. */
@Op("llvm.return")
@Format("attr-dict ($value^ `:` type($value))?")
public abstract class ReturnOp extends Operation implements Pure, ReturnLike {

  @Operand(Takes.Compatible.class)
  public abstract @Nullable Value value();

  @Override
  protected void verifySelf() {
    LLVMFuncOp function = ancestor(LLVMFuncOp.class);
    if (function != null) {
      function.verifyReturn(this);
    }
  }
}
