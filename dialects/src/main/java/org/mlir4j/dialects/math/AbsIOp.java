package org.mlir4j.dialects.math;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Op;

/** The magnitude of a signed integer. */
@Op("math.absi")
public abstract class AbsIOp extends IntegerUnaryOp {
  @Override
  public WideInt evaluate(WideInt a) {
    return a.abs();
  }
}
