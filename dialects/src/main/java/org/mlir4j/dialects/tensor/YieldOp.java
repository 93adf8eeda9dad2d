package org.mlir4j.dialects.tensor;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ReturnLike;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Ends the block of a {@link GenerateOp} or a {@link PadOp} with an element. */
@Op(
    value = "tensor.yield",
    parents = {"tensor.generate", "tensor.pad"})
@Format("$value attr-dict `:` type($value)")
public abstract class YieldOp extends Operation implements Pure, ReturnLike {
  @Operand
  public abstract Value value();
}
