package org.mlir4j.gpu;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** The value of the lane that is {@code offset} further on, round the first {@code width}. */
@Op("gpu.rotate")
@Format("$value `,` $offset `,` $width attr-dict `:` type($value)")
public abstract class RotateOp extends Operation implements Pure {
  @Operand(Takes.ScalarOrVector.class)
  public abstract Value value();

  @Property
  public abstract int offset();

  @Property
  public abstract int width();

  @Result(label = "rotateResult")
  @TypeOf("value")
  public abstract Value rotateResult();

  @Result(value = Is.I1.class, label = "valid")
  public abstract Value valid();

  @Override
  protected void verifySelf() {
    if (width() < 0 || Integer.bitCount(width()) != 1) {
      throw error("its width must be a power of two");
    }
    if (offset() < 0 || offset() >= width()) {
      throw error("its offset must be from 0 to %s", width() - 1);
    }
  }
}
