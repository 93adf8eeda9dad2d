package org.mlir4j.dialects.index;

import org.mlir4j.schema.Op;

/** Converts between {@code index} and an integer, which it extends with the sign bit. */
@Op("index.casts")
public abstract class CastSOp extends IntegerCastOp {
  @Override
  public boolean isSigned() {
    return true;
  }
}
