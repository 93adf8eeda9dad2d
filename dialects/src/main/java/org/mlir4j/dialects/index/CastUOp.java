package org.mlir4j.dialects.index;

import org.mlir4j.schema.Op;

/** Converts between {@code index} and an integer, which it extends with zeros. */
@Op("index.castu")
public abstract class CastUOp extends IntegerCastOp {
  @Override
  public boolean isSigned() {
    return false;
  }
}
