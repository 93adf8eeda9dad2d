package org.mlir4j.llvm;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** An unsigned integer in more bits. */
@Op("llvm.zext")
@Format("(`nneg` $nonNeg^)? $operand attr-dict `:` type($operand) `to` type($result)")
public abstract class ZExtOp extends CastOp {
  @Override
  @Operand(Takes.Integers.class)
  public abstract Value operand();

  @Override
  @Result(Takes.Integers.class)
  public abstract Value result();

  @Property
  public abstract boolean nonNeg();

  @Override
  protected void verifySelf() {
    verifyExtension();
  }

  /** zext c → a constant */
  @Fold
  @Nullable Attribute evaluate() {
    WideInt value = IntegerBinaryOp.known(operand());
    return value == null
        ? null
        : IntegerAttr.get(result().type(), value.zeroExtend(result().type().bitWidth()));
  }
}
