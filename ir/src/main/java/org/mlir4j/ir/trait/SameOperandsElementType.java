package org.mlir4j.ir.trait;

import org.mlir4j.ir.Operation;
import org.mlir4j.schema.Verify;

/** All operands have one element type. A scalar is its own element. */
public interface SameOperandsElementType extends Trait {
  /** Checks the operands. */
  @Verify(onlyShape = true)
  static void verify(Operation op) {
    for (int i = 1; i < op.operandCount(); i++) {
      if (op.operandAt(i).type().elementOrSelf() != op.operandAt(0).type().elementOrSelf()) {
        throw op.error("its operands must have one element type, not %s", op.operandTypes());
      }
    }
  }
}
