package org.mlir4j.dialects.func;

import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ReturnLike;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Ends a function with its results. */
@Op(value = "func.return", parents = "func.func")
@Format("attr-dict ($operands^ `:` type($operands))?")
public abstract class ReturnOp extends Operation implements Pure, ReturnLike {
  @Operand
  public abstract OperandRange operands();

  @Override
  protected void verifySelf() {
    FuncOp function = (FuncOp) parentRegion().owner();
    function.verifyReturn(this);
  }
}
