package org.mlir4j.dialects.arith;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Op;

/** The difference of two integers. */
@Op("arith.subi")
public abstract class SubIOp extends OverflowingOp {
  @Override
  public WideInt evaluate(WideInt a, WideInt b) {
    return a.sub(b);
  }
}
