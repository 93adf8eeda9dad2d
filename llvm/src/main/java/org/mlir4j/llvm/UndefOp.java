package org.mlir4j.llvm;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Result;

/** A value that may be anything, and something else at each use. */
@Op("llvm.mlir.undef")
@Format("attr-dict `:` type($result)")
public abstract class UndefOp extends Operation implements ConstantLike {

  @Result(Takes.Compatible.class)
  public abstract Value result();

  @Override
  public Attribute constantValue() {
    return Llvm.undefAttr(context());
  }
}
