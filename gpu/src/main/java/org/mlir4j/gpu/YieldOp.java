package org.mlir4j.gpu;

import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ReturnLike;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Gives values to the op around it. */
@Op("gpu.yield")
@Format("attr-dict ($values^ `:` type($values))?")
public abstract class YieldOp extends Operation implements Pure, ReturnLike {
  @Operand
  public abstract OperandRange values();
}
