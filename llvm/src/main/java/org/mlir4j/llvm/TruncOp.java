package org.mlir4j.llvm;

import java.util.Set;
import org.mlir4j.ir.Value;
import org.mlir4j.llvm.attribute.Overflow;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The low bits of an integer. */
@Op("llvm.trunc")
@Format(
    "$operand (`overflow` `<` $overflowFlags^ `>`)? attr-dict `:` type($operand) `to` type($result)")
public abstract class TruncOp extends CastOp {
  @Override
  @Operand(Takes.Integers.class)
  public abstract Value operand();

  @Override
  @Result(Takes.Integers.class)
  public abstract Value result();

  @Property(byDefault = "0 : i32", inline = true)
  public abstract Set<Overflow> overflowFlags();
}
