package org.mlir4j.dialects.arith;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Op;

/** The lesser of two unsigned integers. */
@Op("arith.minui")
public abstract class MinUIOp extends IntegerExtremumOp {
  @Override
  public boolean isSigned() {
    return false;
  }

  @Override
  public WideInt evaluate(WideInt a, WideInt b) {
    return a.minUnsigned(b);
  }
}
