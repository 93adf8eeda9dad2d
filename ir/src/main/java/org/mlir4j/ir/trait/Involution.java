package org.mlir4j.ir.trait;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Fold;

/** The op undoes itself. */
public interface Involution extends Trait {
  /** f(f(x)) → x */
  @Fold
  static @Nullable Value cancel(Operation op) {
    Operation inner = op.operandAt(0).definingOp();
    return inner != null && inner.definition() == op.definition() ? inner.operandAt(0) : null;
  }
}
