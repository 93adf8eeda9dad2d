package org.mlir4j.dialects.vector;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.Alignment;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/**
 * Reads each lane from its own distance past a position. Lanes that are off come from {@code
 * pass_thru}.
 */
@Op("vector.gather")
@Format(
    "$base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $pass_thru attr-dict `:` type($base) `,` type($indices) `,` type($mask) `,` type($pass_thru) `into` type($result)")
public abstract class GatherOp extends MaskedAccessOp implements Maskable {
  @Override
  @Operand(value = Vectors.Storage.class, effects = Effect.READ)
  public abstract Value base();

  @Operand(Is.Index.class)
  public abstract OperandRange offsets();

  @Operand(Vectors.OfOffsets.class)
  public abstract Value indices();

  @Override
  @Operand(Vectors.Mask.class)
  public abstract Value mask();

  @Operand(value = RankedVector.class, name = "pass_thru")
  public abstract Value passThru();

  @Property(Alignment.class)
  public abstract @Nullable Long alignment();

  @Result
  @TypeOf("pass_thru")
  public abstract Value result();

  @Override
  public VectorType expectedMaskType() {
    return Vector.maskType(Vector.typeOf(indices()));
  }

  @Override
  protected void verifySelf() {
    verifyAccess(offsets().size(), result());
    verifySameShape(indices(), result());
  }
}
