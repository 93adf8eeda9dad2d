package org.mlir4j.dialects.arith;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Op;

/** The signed quotient, rounded toward zero. */
@Op("arith.divsi")
public abstract class DivSIOp extends TruncatingDivisionOp {
  @Override
  public boolean isSigned() {
    return true;
  }

  @Override
  WideInt divide(WideInt a, WideInt b) {
    return a.divideSigned(b);
  }
}
