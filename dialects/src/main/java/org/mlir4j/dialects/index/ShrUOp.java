package org.mlir4j.dialects.index;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Op;

/** A right shift that fills with zeros. */
@Op("index.shru")
public abstract class ShrUOp extends IndexBinaryOp implements Pure {
  @Override
  public @Nullable WideInt evaluate(WideInt a, WideInt b) {
    return b.unsignedValueAtMost(a.width()) < a.width()
        ? a.shiftRightUnsigned((int) b.longValue())
        : null;
  }
}
