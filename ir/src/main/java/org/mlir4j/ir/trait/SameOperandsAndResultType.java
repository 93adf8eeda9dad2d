package org.mlir4j.ir.trait;

import org.mlir4j.ir.Operation;
import org.mlir4j.schema.Verify;

/** All the op's operands and results have one type. */
public interface SameOperandsAndResultType extends SameTypeOperands {
  /** Each result has the operands'. */
  @Verify(onlyShape = true)
  static void verify(Operation op) {
    for (int i = 0; i < op.resultCount(); i++) {
      if (op.resultAt(i).type()
          != (op.operandCount() > 0 ? op.operandAt(0) : op.resultAt(0)).type()) {
        throw op.error(
            "its operands and results must have one type, not %s and %s",
            op.operandTypes(), op.resultTypes());
      }
    }
  }
}
