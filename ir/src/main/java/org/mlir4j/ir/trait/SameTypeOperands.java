package org.mlir4j.ir.trait;

import org.mlir4j.ir.Operation;
import org.mlir4j.schema.Verify;

/** All the op's operands have one type. */
public interface SameTypeOperands extends Trait {
  /** Each has the first one's. */
  @Verify(onlyShape = true)
  static void verify(Operation op) {
    for (int i = 1; i < op.operandCount(); i++) {
      if (op.operandAt(i).type() != op.operandAt(0).type()) {
        throw op.error("its operands must have one type, not %s", op.operandTypes());
      }
    }
  }
}
