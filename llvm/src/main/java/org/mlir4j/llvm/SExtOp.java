package org.mlir4j.llvm;

import org.mlir4j.ir.Value;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** A signed integer in more bits. */
@Op("llvm.sext")
public abstract class SExtOp extends CastOp {
  @Override
  @Operand(Takes.Integers.class)
  public abstract Value operand();

  @Override
  @Result(Takes.Integers.class)
  public abstract Value result();

  @Override
  protected void verifySelf() {
    verifyExtension();
  }
}
