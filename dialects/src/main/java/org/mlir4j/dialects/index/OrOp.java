package org.mlir4j.dialects.index;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Op;

/** Bitwise or. */
@Op("index.or")
public abstract class OrOp extends AssociativeOp {
  @Override
  public WideInt evaluate(WideInt a, WideInt b) {
    return a.or(b);
  }
}
