package org.mlir4j.dialects.arith;

import org.mlir4j.schema.Op;

/** Converts a signed integer to a float. */
@Op("arith.sitofp")
public abstract class SIToFPOp extends IntegerToFloatOp {
  @Override
  public boolean isSigned() {
    return true;
  }
}
