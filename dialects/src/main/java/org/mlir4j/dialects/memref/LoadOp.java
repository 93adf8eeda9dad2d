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
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Reads one element. */
@Op("memref.load")
@Format("$memref `[` $indices `]` attr-dict `:` type($memref)")
public abstract class LoadOp extends Operation {
  @Operand(value = MemRefType.class, effects = Effect.READ)
  public abstract Value memref();

  @Operand(Is.Index.class)
  public abstract OperandRange indices();

  @Property(As.OptionalBool.class)
  public abstract @Nullable Boolean nontemporal();

  @Property(Alignment.class)
  public abstract @Nullable Long alignment();

  @Result
  @TypeOf(value = "memref", by = By.ElementType.class)
  public abstract Value result();

  @Override
  protected void verifySelf() {
    MemRef.verifyIndexCount(this, operandAt(0), operandCount() - 1);
  }

  /** load(cast(x)) → load(x) */
  @Fold
  boolean skipCast() {
    return CastOp.skip(useAt(0));
  }
}
