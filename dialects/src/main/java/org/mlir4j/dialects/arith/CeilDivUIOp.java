package org.mlir4j.dialects.arith;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Op;

/** The unsigned quotient, rounded up. */
@Op("arith.ceildivui")
public abstract class CeilDivUIOp extends QuotientOp {
  @Override
  public boolean isSigned() {
    return false;
  }

  @Override
  WideInt divide(WideInt a, WideInt b) {
    return a.ceilDivideUnsigned(b);
  }
}
