package org.mlir4j.llvm;

import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.llvm.type.TargetExtensionType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Result;

/** The value of a type whose bits are all zero. */
@Op("llvm.mlir.zero")
@Format("attr-dict `:` type($result)")
public abstract class ZeroOp extends Operation implements ConstantLike {

  @Result(Takes.Compatible.class)
  public abstract Value result();

  @Override
  public Attribute constantValue() {
    Type type = resultCount() == 1 ? resultAt(0).type() : NoneType.get(context());
    Type lane = type instanceof VectorType ? type.elementOrSelf() : type;
    return lane instanceof IntegerType || lane instanceof FloatType
        ? Constants.zero(type)
        : Llvm.zeroAttr(context());
  }

  @Override
  protected void verifySelf() {
    if (result().type() instanceof TargetExtensionType type && !type.isPlainData()) {
      throw error("%s has no zero", type);
    }
  }
}
