package org.mlir4j.dialects.arith;

import org.mlir4j.schema.Op;

/** Converts a float to an unsigned integer. */
@Op("arith.fptoui")
public abstract class FPToUIOp extends FloatToIntegerOp {
  @Override
  public boolean isSigned() {
    return false;
  }
}
