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

/** A masked write to neighbouring elements of a memref. */
@Format(
    "$base `[` $indices `]` `,` $mask `,` $valueToStore attr-dict `:` type($base) `,` type($mask) `,` type($valueToStore)")
public abstract class MaskedWriteOp extends MaskedAccessOp {
  @Override
  @Operand(value = MemRefType.class, effects = Effect.WRITE)
  public abstract Value base();

  @Operand(Is.Index.class)
  public abstract OperandRange indices();

  @Override
  @Operand(Vectors.Mask.class)
  public abstract Value mask();

  @Operand(RankedVector.class)
  public abstract Value valueToStore();

  @Property(Alignment.class)
  public abstract @Nullable Long alignment();

  @Override
  protected void verifySelf() {
    verifyAccess(indices().size(), valueToStore());
  }

  /** write(all) → store; write(none) → nothing */
  @Canonicalize
  boolean ofKnownMask(Rewriter rewriter) {
    return isPlain()
        ? rewriter.replace(this, Vector.store(rewriter, valueToStore(), base(), indices()))
        : MaskState.of(mask()) == MaskState.NONE && rewriter.erase(this);
  }
}
