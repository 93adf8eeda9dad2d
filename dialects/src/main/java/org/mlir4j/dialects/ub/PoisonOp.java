package org.mlir4j.dialects.ub;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** A poison value of any type. */
@Op("ub.poison")
@Format("attr-dict (`<` qualified($value)^ `>`)? `:` type($result)")
public abstract class PoisonOp extends Operation implements ConstantLike {
  @Property(byDefault = "#ub.poison")
  public abstract PoisonAttr value();

  @Result
  public abstract Value result();
}
