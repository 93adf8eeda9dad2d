package org.mlir4j.dialects.vector;

import java.util.List;
import org.mlir4j.dialects.DynamicIndexList;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** A vector with another element, or smaller vector, at a position. */
@Op("vector.insert")
@Format(
    value =
        "$valueToStore `,` $dest custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict `:` type($valueToStore) `into` type($dest)",
    custom = DynamicIndexList.class)
public abstract class InsertOp extends Operation implements Pure {
  @Operand
  public abstract Value valueToStore();

  @Operand(VectorType.class)
  public abstract Value dest();

  @Operand(value = Is.Index.class, name = "dynamic_position")
  public abstract OperandRange dynamicPosition();

  @Property(name = "static_position")
  public abstract long[] staticPosition();

  @Result(VectorType.class)
  @TypeOf("dest")
  public abstract Value result();

  @Override
  protected void verifySelf() {
    Positions.verify(
        this,
        (VectorType) dest().type(),
        staticPosition(),
        dynamicPosition().size(),
        valueToStore().type());
  }

  /** The position, as constants and values. */
  public final List<FoldResult> position() {
    return MixedValues.of(context(), staticPosition(), dynamicPosition());
  }
}
