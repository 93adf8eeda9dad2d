package org.mlir4j.linalg.script;

import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Ends a sequence with its results. */
@Op("transform.yield")
@Format("operands attr-dict (`:` type($operands)^)?")
public abstract class YieldOp extends Operation implements Terminator, NoMemoryEffect {
  @Operand(HandleType.class)
  public abstract OperandRange operands();
}
