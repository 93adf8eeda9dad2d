package org.mlir4j.llvm;

import org.mlir4j.ir.trait.Speculatable;
import org.mlir4j.schema.Op;

/** The remainder of a division of unsigned integers. */
@Op("llvm.urem")
public abstract class URemOp extends IntegerBinaryOp implements Speculatable {
  @Override
  public boolean isSpeculatable() {
    return hasSafeDivisor(false);
  }
}
