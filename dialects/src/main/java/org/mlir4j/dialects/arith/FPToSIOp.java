package org.mlir4j.dialects.arith;

import org.mlir4j.schema.Op;

/** Converts a float to a signed integer. */
@Op("arith.fptosi")
public abstract class FPToSIOp extends FloatToIntegerOp {
  @Override
  public boolean isSigned() {
    return true;
  }
}
