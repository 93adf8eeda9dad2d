package org.mlir4j.gpu.spirv.op;

import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ReturnLike;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Ends a selection or a loop with its results. */
@Op(
    value = "spirv.mlir.merge",
    parents = {"spirv.mlir.selection", "spirv.mlir.loop"})
@Format("attr-dict ($values^ `:` type($values))?")
public abstract class MergeOp extends SpirvOp implements Pure, ReturnLike {
  @Operand
  public abstract OperandRange values();
}
