package org.mlir4j.ir.trait;

import org.mlir4j.ir.Operation;
import org.mlir4j.schema.Verify;

/** All operands and results have one element type. */
public interface SameOperandsAndResultElementType extends SameOperandsElementType {
  /** Checks the results. */
  @Verify(onlyShape = true)
  static void verify(Operation op) {
    for (int i = 0; i < op.resultCount(); i++) {
      if (op.resultAt(i).type().elementOrSelf()
          != (op.operandCount() > 0 ? op.operandAt(0) : op.resultAt(0)).type().elementOrSelf()) {
        throw op.error(
            "its operands and results must have one element type, not %s and %s",
            op.operandTypes(), op.resultTypes());
      }
    }
  }
}
