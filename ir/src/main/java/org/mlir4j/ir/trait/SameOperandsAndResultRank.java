package org.mlir4j.ir.trait;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.schema.Verify;

/** All operands and results that have a rank have the same. */
public interface SameOperandsAndResultRank extends Trait {
  /** Checks the ranks. */
  @Verify(onlyShape = true)
  static void verify(Operation op) {
    int rank = -1;
    for (int i = 0; i < op.operandCount() + op.resultCount(); i++) {
      Value value = i < op.operandCount() ? op.operandAt(i) : op.resultAt(i - op.operandCount());
      if (value.type() instanceof ShapedType shaped && shaped.hasRank()) {
        if (rank >= 0 && rank != shaped.rank()) {
          throw op.error(
              "its operands and results must have one rank, not %s and %s",
              op.operandTypes(), op.resultTypes());
        }
        rank = shaped.rank();
      }
    }
  }
}
