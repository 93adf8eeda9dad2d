package org.mlir4j.dialects.memref;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Frees a buffer on the heap. */
@Op("memref.dealloc")
@Format("$memref attr-dict `:` type($memref)")
public abstract class DeallocOp extends Operation {
  @Operand(value = BaseMemRefType.class, effects = Effect.FREE)
  public abstract Value memref();

  /** dealloc(cast(x)) → dealloc(x) */
  @Fold
  boolean skipCast() {
    return CastOp.skip(useAt(0));
  }
}
