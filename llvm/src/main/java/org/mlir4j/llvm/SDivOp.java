package org.mlir4j.llvm;

import org.mlir4j.ir.trait.Speculatable;
import org.mlir4j.schema.Op;

/** The quotient of two signed integers, rounded towards zero. */
@Op("llvm.sdiv")
public abstract class SDivOp extends ExactOp implements Speculatable {
  @Override
  public boolean isSpeculatable() {
    return hasSafeDivisor(true);
  }
}
