package org.mlir4j.dialects.index;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Op;

/** The lesser unsigned index. */
@Op("index.minu")
public abstract class MinUOp extends AssociativeOp {
  @Override
  public WideInt evaluate(WideInt a, WideInt b) {
    return a.minUnsigned(b);
  }
}
