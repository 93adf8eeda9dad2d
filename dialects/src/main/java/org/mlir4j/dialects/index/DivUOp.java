package org.mlir4j.dialects.index;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Op;

/** The unsigned quotient, rounded down. */
@Op("index.divu")
public abstract class DivUOp extends IndexBinaryOp {
  @Override
  public @Nullable WideInt evaluate(WideInt a, WideInt b) {
    return b.isZero() ? null : a.divideUnsigned(b);
  }
}
