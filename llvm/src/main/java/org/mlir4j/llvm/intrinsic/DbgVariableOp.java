package org.mlir4j.llvm.intrinsic;

import org.mlir4j.ir.Value;
import org.mlir4j.llvm.debug.DIExpressionAttr;
import org.mlir4j.llvm.debug.DILocalVariableAttr;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** Ties a variable of the source to a value, which its call takes as metadata. */
@Format("qualified($varInfo) (qualified($locationExpr)^)? `=` $value `:` type($value) attr-dict")
public abstract class DbgVariableOp extends IntrinsicOp {
  @Operand(Takes.Compatible.class)
  public abstract Value value();

  @Override
  public Intrinsic intrinsic() {
    return plain().withImmediates(1, "varInfo", "locationExpr");
  }

  @Property(name = "varInfo")
  public abstract DILocalVariableAttr variable();

  @Property(name = "locationExpr", byDefault = DIExpressionAttr.EMPTY)
  public abstract DIExpressionAttr expression();
}
