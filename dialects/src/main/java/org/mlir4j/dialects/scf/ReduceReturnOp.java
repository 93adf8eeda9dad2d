package org.mlir4j.dialects.scf;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Ends a region of a {@link ReduceOp} with the combined value. */
@Op(value = "scf.reduce.return", parents = "scf.reduce")
@Format("$result attr-dict `:` type($result)")
public abstract class ReduceReturnOp extends Operation implements Pure, Terminator {
  @Operand
  public abstract Value result();

  @Override
  protected void verifySelf() {
    if (parentBlock().argumentCount() > 0 && parentBlock().argument(0).type() != result().type()) {
      throw error(
          "it gives %s, but the region combines %s",
          result().type(), parentBlock().argument(0).type());
    }
  }
}
