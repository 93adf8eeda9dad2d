package org.mlir4j.linalg.script;

import org.mlir4j.ir.Value;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** Computes inside one op, usually a loop, the parts of each producer that are used there. */
@Op("transform.structured.fuse_into_containing_op")
@Format("$producer_op `into` $containing_op attr-dict `:` functional-type(operands, results)")
public abstract class FuseIntoContainingOp extends ScriptOp {
  @Operand(value = HandleType.OpHandle.class, name = "producer_op")
  public abstract Value producerOp();

  @Operand(value = HandleType.OpHandle.class, name = "containing_op")
  public abstract Value containingOp();

  @Result(value = HandleType.OpHandle.class, name = "fused_op", label = "fused_op")
  public abstract Value fusedOp();

  @Result(
      value = HandleType.OpHandle.class,
      name = "new_containing_op",
      label = "new_containing_op")
  public abstract Value newContainingOp();

  @Override
  public boolean allowsRepeatedTargets() {
    return true;
  }
}
