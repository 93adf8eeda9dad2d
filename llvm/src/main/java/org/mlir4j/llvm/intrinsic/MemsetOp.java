package org.mlir4j.llvm.intrinsic;

import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Fills bytes. */
@Op("llvm.intr.memset")
public abstract class MemsetOp extends BulkFillOp {
  @Operand(Is.SignlessInteger.class)
  public abstract Value length();
}
