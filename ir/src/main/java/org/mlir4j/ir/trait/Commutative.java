package org.mlir4j.ir.trait;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Fold;

/** The order of the op's operands does not matter. */
public interface Commutative extends Trait {
  /** c ∘ x → x ∘ c */
  @Fold
  static boolean moveConstantsLast(Operation op) {
    for (int i = 1; i < op.operandCount(); i++) {
      if (op.operandAt(i - 1).constant() != null && op.operandAt(i).constant() == null) {
        List<Value> sorted = new ArrayList<>(op.allOperands());
        sorted.sort((a, b) -> Boolean.compare(a.constant() != null, b.constant() != null));
        op.setAllOperands(sorted);
        return true;
      }
    }
    return false;
  }
}
