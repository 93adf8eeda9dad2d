package org.mlir4j.dialects.arith;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Op;

/** The unsigned remainder. */
@Op("arith.remui")
public abstract class RemUIOp extends RemainderOp {
  @Override
  public boolean isSigned() {
    return false;
  }

  @Override
  WideInt divide(WideInt a, WideInt b) {
    return a.remainderUnsigned(b);
  }
}
