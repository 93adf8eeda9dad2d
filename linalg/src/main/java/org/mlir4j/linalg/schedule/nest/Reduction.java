package org.mlir4j.linalg.schedule.nest;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.AddFOp;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.AtomicRMWKind;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.dialects.arith.MulFOp;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.linalg.schedule.Machine;

/**
 * A value that a loop carries, and only ever combines with others by one op.
 *
 * @param combiner the op
 */
public record Reduction(Operation combiner, AtomicRMWKind kind) {
  /**
   * Null unless the next value is the carried one combined with another, and nothing else uses
   * either.
   */
  public static @Nullable Reduction of(Value carried, Value next) {
    Operation combiner = next.definingOp();
    AtomicRMWKind kind = combiner == null ? null : AtomicRMWKind.of(combiner);
    return combiner != null
            && kind != null
            && carried.hasOneUse()
            && next.hasOneUse()
            && combiner.allOperands().contains(carried)
            && combiner.parentBlock() == carried.parentBlock()
        ? new Reduction(combiner, kind)
        : null;
  }

  /** One for each value that a loop carries; null if any is no reduction. */
  public static @Nullable List<Reduction> allOf(ForOp loop) {
    List<Reduction> reductions = new ArrayList<>();
    for (int i = 0; i < loop.resultCount(); i++) {
      Reduction reduction = of(loop.regionIterArgs().get(i), loop.yieldedValues().get(i));
      if (reduction == null || !Machine.hasLanesOf(loop.resultAt(i).type())) {
        return null;
      }
      reductions.add(reduction);
    }
    return reductions;
  }

  /** Whether the order of the terms does not matter, or a flag says that it may change. */
  public boolean mayReorder() {
    return switch (combiner) {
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
