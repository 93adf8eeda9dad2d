package org.mlir4j.dialects.arith;

import org.mlir4j.schema.Op;

/** Converts between {@code index} and an unsigned integer. */
@Op("arith.index_castui")
public abstract class IndexCastUIOp extends IndexConversionOp {
  @Override
  public boolean isSigned() {
    return false;
  }
}
