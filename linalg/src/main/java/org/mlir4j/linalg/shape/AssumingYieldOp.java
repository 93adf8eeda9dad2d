package org.mlir4j.linalg.shape;

import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ReturnLike;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Ends a {@code shape.assuming} with its results. */
@Op(value = "shape.assuming_yield", parents = "shape.assuming")
@Format("attr-dict ($operands^ `:` type($operands))?")
public abstract class AssumingYieldOp extends Operation implements Pure, ReturnLike {
  @Operand
  public abstract OperandRange operands();
}
