package org.mlir4j.gpu.transform;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.CmpIOp;
import org.mlir4j.gpu.LaunchOp;
import org.mlir4j.gpu.launch.Bodies;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/**
 * Copies constants and cheap index computations into each gpu.launch, so that its kernel needs
 * fewer arguments.
 */
@PassDef("gpu-launch-sink-index-computations")
public record SinkIndexComputations() implements Pass {
  @Override
  public void run(Operation root, PassContext context) {
    root.findAll(LaunchOp.class).forEach(launch -> sink(launch, SinkIndexComputations::isCheap));
  }

  /** Whether the op is a constant, a size, a comparison or a choice. */
  private static boolean isCheap(Operation op) {
    return op.has(ConstantLike.class)
        || op instanceof org.mlir4j.dialects.memref.DimOp
        || op instanceof org.mlir4j.dialects.arith.SelectOp
        || op instanceof CmpIOp;
  }

  /**
   * Copies in the ops that pass a test, where that needs no value from outside that the body does
   * not use already.
   */
  public static void sink(LaunchOp launch, Predicate<Operation> worthwhile) {
    Choice choice =
        new Choice(
            launch.body().capturedValues(), worthwhile, new LinkedHashSet<>(), new HashSet<>());
    Nesting.callOnLargeStack(() -> {
      choice.captured.forEach(value -> choice.takes(value.definingOp(), 0));
      return choice;
    });
    Cloner inside = new Cloner();
    Builder builder = new Builder(launch.context()).insertAtStart(launch.body().entry());
    choice.taken.forEach(op -> builder.clone(op, inside));
    Bodies.rebind(launch.body(), inside);
  }

  /** The ops that are taken stand after those that they use. */
  private record Choice(
      Set<Value> captured,
      Predicate<Operation> worthwhile,
      Set<Operation> taken,
      Set<Operation> seen) {
    boolean takes(@Nullable Operation op, int depth) {
      if (op == null || Nesting.exceedsLimit(depth) || !worthwhile.test(op) || !seen.add(op)) {
        return taken.contains(op);
      }
      for (Value operand : op.allOperands()) {
        if (!takes(operand.definingOp(), depth + 1) && !captured.contains(operand)) {
          return false;
        }
      }
      return taken.add(op);
    }
  }
}
