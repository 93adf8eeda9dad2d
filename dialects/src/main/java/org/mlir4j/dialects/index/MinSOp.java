package org.mlir4j.dialects.index;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Op;

/** The lesser signed index. */
@Op("index.mins")
public abstract class MinSOp extends AssociativeOp {
  @Override
  public WideInt evaluate(WideInt a, WideInt b) {
    return a.minSigned(b);
  }
}
