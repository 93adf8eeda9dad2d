package org.mlir4j.llvm;

import org.mlir4j.ir.Value;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The float nearest to an unsigned integer. */
@Op("llvm.uitofp")
@Format("(`nneg` $nonNeg^)? $operand attr-dict `:` type($operand) `to` type($result)")
public abstract class UIToFPOp extends CastOp {
  @Override
  @Operand(Takes.Integers.class)
  public abstract Value operand();

  @Override
  @Result(Takes.Floats.class)
  public abstract Value result();

  @Property
  public abstract boolean nonNeg();
}
