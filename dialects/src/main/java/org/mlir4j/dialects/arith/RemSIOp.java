package org.mlir4j.dialects.arith;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Op;

/** The signed remainder, which has the sign of the dividend. */
@Op("arith.remsi")
public abstract class RemSIOp extends RemainderOp {
  @Override
  public boolean isSigned() {
    return true;
  }

  @Override
  WideInt divide(WideInt a, WideInt b) {
    return a.remainderSigned(b);
  }
}
