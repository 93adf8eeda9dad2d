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

/**
 * The value of another lane of the subgroup, and whether that lane is among the first {@code
 * width}.
 */
@Op("gpu.shuffle")
@Format("$mode $value `,` $offset `,` $width attr-dict `:` type($value)")
public abstract class ShuffleOp extends Operation implements Pure {
  @Operand(Takes.ScalarOrVector.class)
  public abstract Value value();

  @Operand(Is.I32.class)
  public abstract Value offset();

  @Operand(Is.I32.class)
  public abstract Value width();

  @Property
  public abstract ShuffleMode mode();

  @Result(label = "shuffleResult")
  @TypeOf("value")
  public abstract Value shuffleResult();

  @Result(value = Is.I1.class, label = "valid")
  public abstract Value valid();
}
