package org.mlir4j.dialects.memref;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.Alignment;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.By;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeOf;

/** Writes one element. */
@Op("memref.store")
@Format("$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)")
public abstract class StoreOp extends Operation {
  @Operand
  @TypeOf(value = "memref", by = By.ElementType.class)
  public abstract Value value();

  @Operand(value = MemRefType.class, effects = Effect.WRITE)
  public abstract Value memref();

  @Operand(Is.Index.class)
  public abstract OperandRange indices();

  @Property(As.OptionalBool.class)
  public abstract @Nullable Boolean nontemporal();

  @Property(Alignment.class)
  public abstract @Nullable Long alignment();

  @Override
  protected void verifySelf() {
    MemRef.verifyIndexCount(this, operandAt(1), operandCount() - 2);
  }

  /** store(v, cast(x)) → store(v, x) */
  @Fold
  boolean skipCast() {
    return CastOp.skip(useAt(1));
  }
}
