package org.mlir4j.dialects.vector;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.Alignment;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/**
 * Writes each lane that is on at its own distance past a position. On a tensor, gives the new
 * tensor.
 */
@Op("vector.scatter")
@Format(
    "$base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $valueToStore attr-dict `:` type($base) `,` type($indices) `,` type($mask) `,` type($valueToStore) (`->` type($result)^)?")
public abstract class ScatterOp extends MaskedAccessOp {
  @Override
  @Operand(value = Vectors.Storage.class, effects = Effect.WRITE)
  public abstract Value base();

  @Operand(Is.Index.class)
  public abstract OperandRange offsets();

  @Operand(Vectors.OfOffsets.class)
  public abstract Value indices();

  @Override
  @Operand(Vectors.Mask.class)
  public abstract Value mask();

  @Operand(RankedVector.class)
  public abstract Value valueToStore();

  @Property(Alignment.class)
  public abstract @Nullable Long alignment();

  @Result(RankedTensorType.class)
  public abstract @Nullable Value result();

  @Override
  protected void verifySelf() {
    verifyAccess(offsets().size(), valueToStore());
    verifySameShape(indices(), valueToStore());
    if (resultCount() > 0 && resultAt(0).type() != base().type()) {
      throw error("its result must have the type of the tensor that it writes to");
    }
  }
}
