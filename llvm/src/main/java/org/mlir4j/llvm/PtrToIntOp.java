package org.mlir4j.llvm;

import org.mlir4j.ir.Value;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** An address as an integer. */
@Op("llvm.ptrtoint")
public abstract class PtrToIntOp extends CastOp {
  @Override
  @Operand(Takes.Pointers.class)
  public abstract Value operand();

  @Override
  @Result(Takes.Integers.class)
  public abstract Value result();
}
