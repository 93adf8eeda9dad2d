package org.mlir4j.llvm;

import org.mlir4j.ir.Value;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** A float in a wider format. */
@Op("llvm.fpext")
public abstract class FPExtOp extends CastOp {
  @Override
  @Operand(Takes.Floats.class)
  public abstract Value operand();

  @Override
  @Result(Takes.Floats.class)
  public abstract Value result();
}
