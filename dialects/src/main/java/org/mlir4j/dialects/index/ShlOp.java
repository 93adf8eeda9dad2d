package org.mlir4j.dialects.index;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Op;

/** A left shift. */
@Op("index.shl")
public abstract class ShlOp extends IndexBinaryOp implements Pure {
  @Override
  public @Nullable WideInt evaluate(WideInt a, WideInt b) {
    return b.unsignedValueAtMost(a.width()) < a.width() ? a.shiftLeft((int) b.longValue()) : null;
  }
}
