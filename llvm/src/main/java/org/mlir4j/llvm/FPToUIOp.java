package org.mlir4j.llvm;

import org.mlir4j.ir.Value;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** A float rounded towards zero, as an unsigned integer. */
@Op("llvm.fptoui")
public abstract class FPToUIOp extends CastOp {
  @Override
  @Operand(Takes.Floats.class)
  public abstract Value operand();

  @Override
  @Result(Takes.Integers.class)
  public abstract Value result();
}
