package org.mlir4j.ir.trait;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Fold;

/** The op only changes the type of its operands. */
public interface Cast extends Trait {
  /** cast(x : T) : T → x */
  @Fold
  static @Nullable List<Value> dropIdentity(Operation op) {
    boolean identity = op.operandCount() > 0 && op.operandCount() == op.resultCount();
    for (int i = 0; identity && i < op.operandCount(); i++) {
      identity = op.operandAt(i).type() == op.resultAt(i).type();
    }
    return identity ? op.allOperands() : null;
  }
}
