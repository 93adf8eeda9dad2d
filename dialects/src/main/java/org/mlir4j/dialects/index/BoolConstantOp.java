package org.mlir4j.dialects.index;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** True or false, as a comparison of indices folds to. */
@Op("index.bool.constant")
@Format("attr-dict $value")
public abstract class BoolConstantOp extends Operation implements ConstantLike {
  @Property(As.Bool.class)
  public abstract boolean value();

  @Result(Is.I1.class)
  public abstract Value result();

  @Override
  public String resultLabel(int index) {
    return Boolean.toString(value());
  }
}
