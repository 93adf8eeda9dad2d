package org.mlir4j.dialects.math;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Op;

/** The number of set bits. */
@Op("math.ctpop")
public abstract class CtPopOp extends IntegerUnaryOp {
  @Override
  public WideInt evaluate(WideInt a) {
    return WideInt.of(a.width(), a.bitCount());
  }
}
