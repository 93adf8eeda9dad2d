package org.mlir4j.ir.trait;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Fold;

/** Applying the op again changes nothing. */
public interface Idempotent extends Trait {
  /** f(f(x)) → f(x), and x ∘ x → x */
  @Fold
  static @Nullable Value dropRepeat(Operation op) {
    Value first = op.operandAt(0);
    Operation inner = first.definingOp();
    boolean repeats =
        op.operandCount() == 1
            ? inner != null && inner.definition() == op.definition()
            : first == op.operandAt(1);
    return repeats ? first : null;
  }
}
