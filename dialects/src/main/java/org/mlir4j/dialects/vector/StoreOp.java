package org.mlir4j.dialects.vector;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.Alignment;
import org.mlir4j.dialects.memref.CastOp;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** Writes a vector to a memref. */
@Op("vector.store")
@Format(
    "$valueToStore `,` $base `[` $indices `]` attr-dict `:` type($base) `,` type($valueToStore)")
public abstract class StoreOp extends ContiguousAccessOp {
  @Operand(VectorType.class)
  public abstract Value valueToStore();

  @Operand(value = MemRefType.class, effects = Effect.WRITE)
  public abstract Value base();

  @Operand(Is.Index.class)
  public abstract OperandRange indices();

  @Property(As.OptionalBool.class)
  public abstract boolean nontemporal();

  @Property(Alignment.class)
  public abstract @Nullable Long alignment();

  @Override
  protected void verifySelf() {
    verifyAccess(base(), indices().size(), valueToStore());
  }

  /** store(v, cast(x)) → store(v, x) */
  @Fold
  boolean skipCast() {
    return CastOp.skip(useAt(1));
  }
}
