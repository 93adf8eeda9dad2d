package org.mlir4j.dialects.arith;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Op;

/** A right shift that fills with zeros. */
@Op("arith.shrui")
public abstract class ShRUIOp extends RightShiftOp {
  @Override
  WideInt shift(WideInt value, int amount) {
    return value.shiftRightUnsigned(amount);
  }
}
