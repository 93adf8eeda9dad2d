package org.mlir4j.gpu.launch;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import org.mlir4j.dialects.scf.ExecuteRegionOp;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.gpu.AllReduceOp;
import org.mlir4j.gpu.AllReduceOperation;
import org.mlir4j.gpu.Dimension;
import org.mlir4j.gpu.Gpu;
import org.mlir4j.gpu.LaunchOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;

/** Builds the code of launches and reductions in other places. */
public final class Bodies {
  private Bodies() {}

  /** Builds what a reduction does to two values: its named operation, or a copy of its body. */
  public static BinaryOperator<Value> combiner(Builder builder, AllReduceOp op) {
    AllReduceOperation named = op.operation();
    return named != null
        ? (a, b) -> named.combiningKind().combine(builder, a, b)
        : (a, b) -> copy(builder, op.body(), List.of(a, b), op.resultTypes()).getFirst();
  }

  /** Builds a copy of a region, and gives the values that it ends with. */
  public static List<Value> copy(
      Builder builder, Region region, List<? extends Value> arguments, List<Type> results) {
    if (region.hasOneBlock()) {
      Cloner copies = new Cloner().map(region.entry().arguments(), arguments);
      region.entry().ops().stream()
          .filter(op -> op.nextOp() != null)
          .forEach(op -> builder.clone(op, copies));
      return copies.get(region.entry().terminator().allOperands());
    }
    ExecuteRegionOp holder = Scf.executeRegion(builder, results);
    Region inner = holder.regionAt(0);
    new Cloner().cloneInto(region, inner, null);
    for (int i = arguments.size() - 1; i >= 0; i--) {
      inner.entry().argument(i).replaceUsesWith(arguments.get(i));
      inner.entry().eraseArgument(i);
    }
    for (Block block : inner) {
      Operation exit = block.terminator();
      if (exit.successorCount() == 0 && !exit.opName().equals("ub.unreachable")) {
        Scf.yieldOp(Builder.before(exit).locateAt(exit), exit.allOperands());
        exit.erase();
      }
    }
    return holder.allResults();
  }

  /** Makes the ops of a region use the stand-ins that a cloner has for their operands. */
  public static void rebind(Region region, Cloner standIns) {
    region.walk(op -> {
      for (int i = 0; i < op.operandCount(); i++) {
        op.useAt(i).set(standIns.get(op.operandAt(i)));
      }
    });
  }

  /**
   * Builds the ops that stand, in a kernel, for the ids and sizes that a launch's body is given.
   */
  public static List<Value> idsAndSizes(Builder builder, LaunchOp launch) {
    List<BiFunction<Builder, Dimension, Value>> kinds =
        List.of(
            Gpu::blockId,
            Gpu::threadId,
            Gpu::gridDim,
            Gpu::blockDim,
            Gpu::clusterId,
            Gpu::clusterDimBlocks);
    Dimension[] axes = Dimension.values();
    return IntStream.range(0, launch.firstAttribution())
        .mapToObj(i -> kinds.get(i / axes.length).apply(builder, axes[i % axes.length]))
        .toList();
  }
}
