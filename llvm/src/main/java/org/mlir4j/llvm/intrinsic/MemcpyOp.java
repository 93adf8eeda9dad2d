package org.mlir4j.llvm.intrinsic;

import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Copies bytes between places that do not overlap. */
@Op("llvm.intr.memcpy")
public abstract class MemcpyOp extends BulkCopyOp {
  @Operand(Is.SignlessInteger.class)
  public abstract Value length();
}
