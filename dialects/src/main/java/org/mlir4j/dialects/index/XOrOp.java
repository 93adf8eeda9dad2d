package org.mlir4j.dialects.index;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Op;

/** Bitwise exclusive or. */
@Op("index.xor")
public abstract class XOrOp extends AssociativeOp {
  @Override
  public WideInt evaluate(WideInt a, WideInt b) {
    return a.xor(b);
  }
}
