package org.mlir4j.linalg;

import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ReturnLike;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Ends the body of a structured op with a value for each output. */
@Op("linalg.yield")
@Format("($values^)? attr-dict (`:` type($values)^)?")
public abstract class YieldOp extends Operation implements Pure, ReturnLike {
  @Operand
  public abstract OperandRange values();
}
