package org.mlir4j.dialects.arith;

import org.mlir4j.schema.Op;

/** Converts an unsigned integer to a float. */
@Op("arith.uitofp")
public abstract class UIToFPOp extends IntegerToFloatOp {
  @Override
  public boolean isSigned() {
    return false;
  }
}
