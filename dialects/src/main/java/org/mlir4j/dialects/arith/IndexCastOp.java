package org.mlir4j.dialects.arith;

import org.mlir4j.schema.Op;

/** Converts between {@code index} and a signed integer. */
@Op("arith.index_cast")
public abstract class IndexCastOp extends IndexConversionOp {
  @Override
  public boolean isSigned() {
    return true;
  }
}
