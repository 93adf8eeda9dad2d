package org.mlir4j.dialects.arith;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Op;

/** The greater of two signed integers. */
@Op("arith.maxsi")
public abstract class MaxSIOp extends IntegerExtremumOp {
  @Override
  public boolean isSigned() {
    return true;
  }

  @Override
  public WideInt evaluate(WideInt a, WideInt b) {
    return a.maxSigned(b);
  }
}
