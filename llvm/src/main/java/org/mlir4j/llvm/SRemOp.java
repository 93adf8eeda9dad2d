package org.mlir4j.llvm;

import org.mlir4j.ir.trait.Speculatable;
import org.mlir4j.schema.Op;

/** The remainder of a division of signed integers. */
@Op("llvm.srem")
public abstract class SRemOp extends IntegerBinaryOp implements Speculatable {
  @Override
  public boolean isSpeculatable() {
    return hasSafeDivisor(true);
  }
}
