package org.mlir4j.linalg;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.AtomicRMWKind;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;

/**
 * The op of a structured op's body that folds a contribution into the element of an init.
 *
 * @param contribution its other operand, which does not depend on that element
 */
public record Combiner(Operation op, AtomicRMWKind kind, Value contribution) {
  /**
   * The combiner of the init at a position, or null unless it is associative and alone sees the
   * running value.
   */
  public static @Nullable Combiner of(StructuredOp structured, int init) {
    Value running = structured.matchingArgument(structured.inputs().size() + init);
    Value yielded = structured.yielded(init);
    Operation op = yielded.definingOp();
    AtomicRMWKind kind = op == null ? null : AtomicRMWKind.of(op);
    if (op == null || kind == null || !running.hasOneUse() || !yielded.hasOneUse()) {
      return null;
    }
    int side = op.allOperands().indexOf(running);
    return side < 0 ? null : new Combiner(op, kind, op.operandAt(1 - side));
  }

  /** Builds the same op, with its flags, on other scalars or vectors. */
  public Value combine(Builder builder, Value lhs, Value rhs) {
    return builder.insert(op.copyWith(List.of(lhs, rhs), List.of(lhs.type()))).resultAt(0);
  }
}
