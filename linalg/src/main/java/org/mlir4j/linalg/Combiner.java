package org.mlir4j.linalg;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.AddFOp;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.AtomicRMWKind;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.dialects.arith.MulFOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;

/**
 * The op that folds a contribution into a running value: the element of a structured op's init, or
 * what a loop carries.
 *
 * @param contribution its other operand, which does not depend on the running value
 */
public record Combiner(Operation op, AtomicRMWKind kind, Value contribution) {
  /** The combiner of the init at a position, as {@link #of(Value, Value)} finds it. */
  public static @Nullable Combiner of(StructuredOp structured, int init) {
    return of(
        structured.matchingArgument(structured.inputs().size() + init), structured.yielded(init));
  }

  /**
   * Null unless an associative op makes the next value from the running one, and nothing else uses
   * either.
   */
  public static @Nullable Combiner of(Value running, Value next) {
    Operation op = next.definingOp();
    AtomicRMWKind kind = op == null ? null : AtomicRMWKind.of(op);
    if (op == null
        || kind == null
        || !running.hasOneUse()
        || !next.hasOneUse()
        || op.parentBlock() != running.parentBlock()) {
      return null;
    }
    int side = op.allOperands().indexOf(running);
    return side < 0 ? null : new Combiner(op, kind, op.operandAt(1 - side));
  }

  /** Builds the same op, with its flags, on other scalars or vectors. */
  public Value combine(Builder builder, Value lhs, Value rhs) {
    return builder.insert(op.copyWith(List.of(lhs, rhs), List.of(lhs.type()))).resultAt(0);
  }

  /** Whether the order of the terms does not matter, or a flag says that it may change. */
  public boolean mayReorder() {
    return switch (op) {
      case AddFOp sum -> sum.fastmath().contains(FastMath.REASSOC);
      case MulFOp product -> product.fastmath().contains(FastMath.REASSOC);
      default -> true;
    };
  }

  /** What leaves any value as it is. For a sum of floats that is -0. */
  public Value identity(Builder builder, Type type) {
    return kind == AtomicRMWKind.ADDF
        ? Arith.constantFloat(builder, type, -0.0)
        : kind.identity(builder, type);
  }
}
