package org.mlir4j.gpu;

import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Fills a buffer with one value. */
@Op("gpu.memset")
@Format(
    value = AsyncDependencies.FORMAT + "$dst `,` $value `:` type($dst) `,` type($value) attr-dict",
    custom = AsyncDependencies.class)
public abstract class MemsetOp extends CommandOp {
  @Operand(value = MemRefType.class, effects = Effect.WRITE)
  public abstract Value dst();

  @Operand
  public abstract Value value();

  @Override
  protected void verifySelf() {
    if (dst().type().elementOrSelf() != value().type().elementOrSelf()) {
      throw error("%s cannot be filled with %s", dst().type(), value().type());
    }
  }

  /** memset(cast(x)) → memset(x) */
  @Fold
  boolean skipCasts() {
    return org.mlir4j.dialects.memref.CastOp.skipAll(this);
  }
}
