package org.mlir4j.dialects.math;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Op;

/** The number of zeros below the lowest set bit. */
@Op("math.cttz")
public abstract class CountTrailingZerosOp extends IntegerUnaryOp {
  @Override
  public WideInt evaluate(WideInt a) {
    return WideInt.of(a.width(), a.trailingZeros());
  }
}
