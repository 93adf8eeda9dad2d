package org.mlir4j.jvm.prepare;

import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.memref.AllocOp;
import org.mlir4j.dialects.memref.AtomicRMWOp;
import org.mlir4j.dialects.memref.DeallocOp;
import org.mlir4j.dialects.memref.GenericAtomicRMWOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.Accelerator;
import org.mlir4j.jvm.analysis.ByHand;
import org.mlir4j.jvm.emit.OpTable;
import org.mlir4j.jvm.loops.LlvmLanes;
import org.mlir4j.jvm.loops.ShortLoops;
import org.mlir4j.linalg.schedule.AutoSchedule;
import org.mlir4j.linalg.schedule.Machine;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pipeline;
import org.mlir4j.rewrite.plan.Planner;

/** Turns a module into the ops that the back end reads. */
public final class Preparation {

  private Preparation() {}

  /** Without a machine, nothing is scheduled. */
  public static void run(
      ModuleOp module, OpTable table, @Nullable Machine machine, Accelerator.@Nullable Link link) {
    if (link == null) {
      new Planner("jvm", op -> !op.definition().dialectName().equals("gpu"))
          .startWith("convert-gpu-to-loops", "")
          .run(module);
    }
    if (uses(module, "fir")) {
      Pipeline.parse("lower-fir").run(module);
    } else if (uses(module, "acc")) {
      Pipeline.parse("lower-openacc").run(module);
    }
    if (usesLlvm(module)) {
      table.addLlvm();
      Fields.run(module);
      // Unoptimised C keeps every variable in memory, where the JIT cannot see through it.
      Pipeline.parse("any(sroa,mem2reg)").run(module);
      Halving.run(module);
      Predication.run(module);
    }
    Set<String> written =
        module.findAll(FuncOp.class).stream().map(FuncOp::name).collect(Collectors.toSet());
    ByHand.mark(module, op -> op instanceof AllocOp || op instanceof DeallocOp);
    if (link != null) {
      link.offload(module, machine);
    }
    if (machine != null) {
      AutoSchedule.run(module, machine);
      if (table.hasLlvm()) {
        LlvmLanes.run(module, machine.vectorBits(), LlvmLanes.WARM_ELEMENTS);
        ShortLoops.run(module);
      }
    }
    new Planner(
            "jvm",
            op -> (op instanceof AtomicRMWOp || table.accepts(op)) && !isElementwiseOnTensors(op))
        .dialects("func", "arith", "math", "cf", "scf", "memref", "vector")
        .avoid("llvm")
        .startWith("bufferize-and-deallocate", "collected")
        .prefer("lower-vector-ops", "")
        .run(module);
    module.findAll(AtomicRMWOp.class).forEach(Preparation::spellOut);
    ParallelLoops.run(module);
    module.findAll(Operation.class).forEach(Preparation::unshare);
    ByHand.mark(module, op -> op instanceof FuncOp function && written.contains(function.name()));
  }

  private static boolean isElementwiseOnTensors(Operation op) {
    return op.resultCount() > 0
        && op.resultAt(0).type() instanceof TensorType
        && op.has(Elementwise.class);
  }

  /** Whether a module has llvm ops, or will have. */
  public static boolean usesLlvm(ModuleOp module) {
    return uses(module, "llvm") || uses(module, "fir");
  }

  private static boolean uses(ModuleOp module, String dialect) {
    Operation op = module;
    while (op != null && !op.definition().dialectName().equals(dialect)) {
      op = Walk.next(op, module);
    }
    return op != null;
  }

  /** atomic_rmw kind x, m → generic_atomic_rmw m { old → kind(old, x) } */
  private static void spellOut(AtomicRMWOp op) {
    Rewriter rewriter = new Rewriter(op.context());
    rewriter.insertBefore(op).locateAt(op);
    GenericAtomicRMWOp generic = MemRef.genericAtomicRmw(rewriter, op.memref(), op.indices());
    rewriter.addBlock(
        generic.regionAt(0),
        op.resultTypes(),
        old ->
            MemRef.atomicYield(rewriter, op.kind().combine(rewriter, old.getFirst(), op.value())));
    rewriter.replace(op, generic);
  }

  /** Gives each use of a constant vector its own, so that the users may hold it differently. */
  private static void unshare(Operation op) {
    if (op.has(ConstantLike.class) && op.resultAt(0).type() instanceof VectorType) {
      op.resultAt(0).uses().stream()
          .skip(1)
          .forEach(use -> use.set(Builder.before(op).insert(op.deepCopy()).resultAt(0)));
    }
  }
}
