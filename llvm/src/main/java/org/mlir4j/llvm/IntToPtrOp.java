package org.mlir4j.llvm;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.llvm.attribute.DereferenceableAttr;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** An integer as an address. */
@Op("llvm.inttoptr")
@Format(
    "$operand (`dereferenceable` `` $dereferenceable^)? attr-dict `:` type($operand) `to` type($result)")
public abstract class IntToPtrOp extends CastOp {
  @Override
  @Operand(Takes.Integers.class)
  public abstract Value operand();

  @Override
  @Result(Takes.Pointers.class)
  public abstract Value result();

  @Property
  public abstract @Nullable DereferenceableAttr dereferenceable();

  @Override
  protected void verifySelf() {
    if (dereferenceable() != null && !(result().type() instanceof PointerType)) {
      throw error("only one pointer can be dereferenceable, not %s", result().type());
    }
  }
}
