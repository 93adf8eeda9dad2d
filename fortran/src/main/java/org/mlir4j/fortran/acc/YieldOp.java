package org.mlir4j.fortran.acc;

import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ReturnLike;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Ends a region, and hands values to the op around it. */
@Op(
    value = "acc.yield",
    parents = {
      "acc.firstprivate.recipe",
      "acc.loop",
      "acc.parallel",
      "acc.private.recipe",
      "acc.reduction.recipe",
      "acc.serial",
      "acc.atomic.update"
    })
@Format("attr-dict ($operands^ `:` type($operands))?")
public abstract class YieldOp extends AccOp implements Pure, ReturnLike {
  @Operand
  public abstract OperandRange operands();
}
