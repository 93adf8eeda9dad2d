package org.mlir4j.dialects.vector;

import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ReturnLike;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Ends the region of a {@link MaskOp}. */
@Op("vector.yield")
@Format("attr-dict ($operands^ `:` type($operands))?")
public abstract class YieldOp extends Operation implements Pure, ReturnLike {
  @Operand
  public abstract OperandRange operands();
}
