package org.mlir4j.llvm;

import org.mlir4j.ir.trait.Speculatable;
import org.mlir4j.schema.Op;

/** The quotient of two unsigned integers, rounded towards zero. */
@Op("llvm.udiv")
public abstract class UDivOp extends ExactOp implements Speculatable {
  @Override
  public boolean isSpeculatable() {
    return hasSafeDivisor(false);
  }
}
