package org.mlir4j.dialects.index;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Op;

/** Bitwise and. */
@Op("index.and")
public abstract class AndOp extends AssociativeOp {
  @Override
  public WideInt evaluate(WideInt a, WideInt b) {
    return a.and(b);
  }
}
