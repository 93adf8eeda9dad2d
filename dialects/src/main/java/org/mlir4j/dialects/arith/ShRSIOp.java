package org.mlir4j.dialects.arith;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Op;

/** A right shift that fills with the sign bit. */
@Op("arith.shrsi")
public abstract class ShRSIOp extends RightShiftOp {
  @Override
  WideInt shift(WideInt value, int amount) {
    return value.shiftRightSigned(amount);
  }
}
