package org.mlir4j.llvm.intrinsic;

import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Copies bytes between places that may overlap. */
@Op("llvm.intr.memmove")
public abstract class MemmoveOp extends BulkCopyOp {
  @Operand(Is.SignlessInteger.class)
  public abstract Value length();
}
