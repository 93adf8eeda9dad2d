package org.mlir4j.gpu;

import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Ends a function on a device. */
@Op(value = "gpu.return", parents = "gpu.func")
@Format("attr-dict ($operands^ `:` type($operands))?")
public abstract class ReturnOp extends Operation implements Pure, Terminator {
  @Operand
  public abstract OperandRange operands();

  @Override
  protected void verifySelf() {
    GPUFuncOp function = (GPUFuncOp) parentRegion().owner();
    function.verifyReturn(this);
  }
}
