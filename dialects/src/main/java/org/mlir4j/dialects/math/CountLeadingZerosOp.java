package org.mlir4j.dialects.math;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Op;

/** The number of zeros above the highest set bit. */
@Op("math.ctlz")
public abstract class CountLeadingZerosOp extends IntegerUnaryOp {
  @Override
  public WideInt evaluate(WideInt a) {
    return WideInt.of(a.width(), a.leadingZeros());
  }
}
