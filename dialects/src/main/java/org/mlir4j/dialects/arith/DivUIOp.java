package org.mlir4j.dialects.arith;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Op;

/** The unsigned quotient, rounded down. */
@Op("arith.divui")
public abstract class DivUIOp extends TruncatingDivisionOp {
  @Override
  public boolean isSigned() {
    return false;
  }

  @Override
  WideInt divide(WideInt a, WideInt b) {
    return a.divideUnsigned(b);
  }
}
