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

/** A constant index. */
@Op("index.constant")
@Format("attr-dict $value")
public abstract class ConstantOp extends Operation implements ConstantLike {
  @Property(As.Index.class)
  public abstract long value();

  @Result(Is.Index.class)
  public abstract Value result();

  @Override
  public String resultLabel(int index) {
    return "idx" + value();
  }
}
