package org.mlir4j.dialects.arith;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Op;

/** The lesser of two signed integers. */
@Op("arith.minsi")
public abstract class MinSIOp extends IntegerExtremumOp {
  @Override
  public boolean isSigned() {
    return true;
  }

  @Override
  public WideInt evaluate(WideInt a, WideInt b) {
    return a.minSigned(b);
  }
}
