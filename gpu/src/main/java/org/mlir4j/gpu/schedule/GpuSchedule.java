package org.mlir4j.gpu.schedule;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.memref.AllocOp;
import org.mlir4j.dialects.memref.CopyOp;
import org.mlir4j.dialects.memref.LoadOp;
import org.mlir4j.gpu.GPUModuleOp;
import org.mlir4j.gpu.LaunchOp;
import org.mlir4j.gpu.LaunchingOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.linalg.FillOp;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.schedule.AutoSchedule;
import org.mlir4j.linalg.schedule.Machine;
import org.mlir4j.linalg.schedule.nest.Iterations;
import org.mlir4j.linalg.schedule.nest.Subscripts;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/**
 * Fuses and bufferizes tensors, and turns structured ops into launches. An op that a device cannot
 * run, or whose iterations may depend on each other, stays on the host.
 */
@PassDef(value = "gpu-schedule", on = "builtin.module")
public record GpuSchedule() implements Pass {
  private static final Set<String> DIALECTS =
      Set.of("arith", "math", "index", "linalg", "scf", "affine", "ub");

  @Override
  public void run(Operation module, PassContext context) {
    run(module, false);
  }

  /**
   * Schedules all functions of a module.
   *
   * @param collected whether buffers that are not freed are collected
   */
  public static void run(Operation module, boolean collected) {
    AutoSchedule.fuseAndBufferize(module, collected);
    if (module.findAll(Operation.class).stream()
        .anyMatch(op -> op instanceof LaunchingOp || op instanceof StructuredOp)) {
      module.findAll(CopyOp.class).forEach(GpuSchedule::structure);
    }
    // A fill is looked for by the op after it.
    for (StructuredOp op : module.findAll(StructuredOp.class).reversed()) {
      if (!op.isErased()) {
        schedule(op, true);
      }
    }
  }

  /** A copy between kernels should not pass through the host. */
  private static void structure(CopyOp copy) {
    if (isOnHost(copy)
        && fits(copy.source().type())
        && fits(copy.target().type())
        && copy.source().type() instanceof MemRefType type
        && type.rank() > 0) {
      Linalg.copy(Builder.before(copy).locateAt(copy), copy.source(), copy.target());
      copy.erase();
    }
  }

  private static boolean isOnHost(Operation op) {
    return op.ancestor(LaunchOp.class) == null && op.ancestor(GPUModuleOp.class) == null;
  }

  static void schedule(StructuredOp op, boolean maySplit) {
    List<Subscripts> subscripts =
        isOnHost(op)
                && isCountable(op)
                && op.findAll(Operation.class).stream().allMatch(GpuSchedule::fits)
            ? Iterations.ifIndependent(op)
            : null;
    if (subscripts == null) {
      return;
    }
    StructuredOp flat = Iterations.flattened(op);
    if (flat != null) {
      schedule(flat, maySplit);
    } else {
      Nest nest = new Nest(op, subscripts, takeFill(op));
      nest.unlessEmpty(() -> {
        if (!TiledProduct.build(nest)
            && !TeamReduction.build(nest, maySplit)
            && !TiledTranspose.build(nest)) {
          Pointwise.build(nest);
        }
      });
    }
    op.erase();
  }

  /** Whether the known iterations are few enough for an index to count them, and their threads. */
  private static boolean isCountable(StructuredOp op) {
    return Arrays.stream(op.staticLoopRanges())
                .filter(range -> range > 0)
                .asDoubleStream()
                .reduce(1, (a, b) -> a * b)
            * Nest.THREADS
        < Long.MAX_VALUE;
  }

  private static boolean fits(Operation op) {
    return (op instanceof LoadOp || DIALECTS.contains(op.definition().dialectName()))
        && Stream.concat(op.operandTypes().stream(), op.resultTypes().stream())
            .allMatch(type -> type.isSignlessInteger(1) || fits(type));
  }

  private static boolean fits(Type type) {
    return type instanceof MemRefType memref
        ? memref.strided() != null
            && !(memref.elementType() instanceof MemRefType)
            && fits(memref.elementType())
        : Machine.hasLanesOf(type);
  }

  /** Erases the fill that gives an op's only init its value, and gives that. */
  private static @Nullable Value takeFill(StructuredOp op) {
    Operation before = op.previousOp();
    while (before != null
        && (before instanceof AllocOp || (before.regionCount() == 0 && Effects.isFree(before)))) {
      before = before.previousOp();
    }
    Value init = op.inits().getFirst();
    long[] ranges = op.staticLoopRanges();
    if (!(before instanceof FillOp fill)
        || op.inits().size() != 1
        || fill.inits().getFirst() != init
        || op.inputs().contains(init)
        || !op.findAll(LoadOp.class).isEmpty()
        || fill.inputs().getFirst().type() != init.type().elementOrSelf()
        || !op.initMap(0).isProjectedPermutation()
        || IntStream.range(0, ranges.length).anyMatch(loop -> ranges[loop] <= 0)) {
      return null;
    }
    Value value = fill.inputs().getFirst();
    fill.erase();
    return value;
  }
}
