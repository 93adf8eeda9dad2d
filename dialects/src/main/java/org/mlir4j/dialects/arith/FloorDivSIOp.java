package org.mlir4j.dialects.arith;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Op;

/** The signed quotient, rounded down. */
@Op("arith.floordivsi")
public abstract class FloorDivSIOp extends QuotientOp {
  @Override
  public boolean isSigned() {
    return true;
  }

  @Override
  WideInt divide(WideInt a, WideInt b) {
    return a.floorDivide(b);
  }
}
