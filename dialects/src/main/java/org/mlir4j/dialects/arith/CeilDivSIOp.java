package org.mlir4j.dialects.arith;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Op;

/** The signed quotient, rounded up. */
@Op("arith.ceildivsi")
public abstract class CeilDivSIOp extends QuotientOp {
  @Override
  public boolean isSigned() {
    return true;
  }

  @Override
  WideInt divide(WideInt a, WideInt b) {
    return a.ceilDivideSigned(b);
  }
}
