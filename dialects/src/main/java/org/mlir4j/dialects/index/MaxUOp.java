package org.mlir4j.dialects.index;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Op;

/** The greater unsigned index. */
@Op("index.maxu")
public abstract class MaxUOp extends AssociativeOp {
  @Override
  public WideInt evaluate(WideInt a, WideInt b) {
    return a.maxUnsigned(b);
  }
}
