package org.mlir4j.ir.trait;

import org.mlir4j.ir.Operation;
import org.mlir4j.schema.Verify;

/** The op ends a block. */
public interface Terminator extends Trait {
  /** It is last. */
  @Verify
  static void verify(Operation op) {
    if (op.nextOp() != null || !op.isAttached()) {
      throw op.error("a terminator must be the last op of a block");
    }
  }
}
