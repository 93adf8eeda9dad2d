package org.mlir4j.dialects.vector;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.Alignment;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** A masked read of neighbouring elements of a memref. */
@Format(
    "$base `[` $indices `]` `,` $mask `,` $pass_thru attr-dict `:` type($base) `,` type($mask) `,` type($pass_thru) `into` type($result)")
public abstract class MaskedReadOp extends MaskedAccessOp {
  @Override
  @Operand(value = MemRefType.class, effects = Effect.READ)
  public abstract Value base();

  @Operand(Is.Index.class)
  public abstract OperandRange indices();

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
  protected void verifySelf() {
    verifyAccess(indices().size(), result());
  }

  /** read(all) → load; read(none, p) → p */
  @Canonicalize
  @Nullable Value ofKnownMask(Rewriter rewriter) {
    return isPlain()
        ? Vector.load(rewriter, result().type(), base(), indices())
        : MaskState.of(mask()) == MaskState.NONE ? passThru() : null;
  }
}
