package org.mlir4j.dialects.memref;

import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** Hints that an element will soon be read or written. */
@Op("memref.prefetch")
@Format(
    value =
        "$memref `[` $indices `]` `,` custom<PrefetchHints>($isWrite, $localityHint, $isDataCache) attr-dict `:` type($memref)",
    custom = PrefetchHints.class)
public abstract class PrefetchOp extends Operation {
  @Operand(value = MemRefType.class, effects = Effect.WRITE)
  public abstract Value memref();

  @Operand(Is.Index.class)
  public abstract OperandRange indices();

  @Property(As.Bool.class)
  public abstract boolean isWrite();

  @Property
  public abstract int localityHint();

  @Property(As.Bool.class)
  public abstract boolean isDataCache();

  @Override
  protected void verifySelf() {
    if (localityHint() < 0 || localityHint() > 3) {
      throw error("the locality must be from 0 to 3, not %s", localityHint());
    }
    MemRef.verifyIndexCount(this, memref(), indices().size());
  }

  /** prefetch(cast(x)) → prefetch(x) */
  @Fold
  boolean skipCast() {
    return CastOp.skip(useAt(0));
  }
}
