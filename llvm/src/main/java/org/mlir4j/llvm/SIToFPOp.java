package org.mlir4j.llvm;

import org.mlir4j.ir.Value;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The float nearest to a signed integer. */
@Op("llvm.sitofp")
public abstract class SIToFPOp extends CastOp {
  @Override
  @Operand(Takes.Integers.class)
  public abstract Value operand();

  @Override
  @Result(Takes.Floats.class)
  public abstract Value result();
}
