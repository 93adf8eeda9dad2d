package org.mlir4j.linalg.schedule;

import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.linalg.SoftmaxOp;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.bufferization.ownership.ManagedBuffers;
import org.mlir4j.linalg.transform.LoopNests;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.analysis.AliasAnalysis;
import org.mlir4j.rewrite.analysis.ArgumentOverlap;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.rewrite.pass.Pipeline;
import org.mlir4j.rewrite.plan.Planner;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Lowers tensors, structured ops and affine loops to loops on buffers that use the machine's
 * vectors, caches and threads.
 */
@PassDef(value = "auto-schedule", on = "builtin.module")
public record AutoSchedule(
    @Option(value = "The width of a vector register", byDefault = "256") int vectorBits,
    @Option("Make parallel loops") boolean threads,
    @Option("Callers from outside the module never pass memrefs that overlap") boolean wholeProgram)
    implements Lowering {
  @Override
  public boolean removes(Operation op) {
    return op instanceof StructuredOp || op instanceof SoftmaxOp || op instanceof AffineForOp;
  }

  @Override
  public Set<String> produces() {
    return Set.of("func", "arith", "math", "cf", "scf", "memref", "vector", "ub", "affine");
  }

  @Override
  public void run(Operation op, PassContext context) {
    if (!List.of(128, 256, 512).contains(vectorBits)) {
      throw MlirException.at(
          op.location(), "vector-bits must be 128, 256 or 512, not %s", vectorBits);
    }
    run(op, new Machine(() -> vectorBits, threads, wholeProgram, false));
  }

  /** Schedules all functions of a module for a machine. */
  public static void run(Operation module, Machine machine) {
    Nesting.runOnLargeStack(() -> {
      fuseAndBufferize(module, machine.collected());
      new Planner("loops", op -> !op.definition().dialectName().equals("affine")).run(module);
      Scheduler scheduler = new Scheduler(machine);
      LoopSchedule.run(module, scheduler);
      List<StructuredOp> structured = module.findAll(StructuredOp.class);
      AliasAnalysis aliases =
          structured.isEmpty()
              ? new AliasAnalysis(ArgumentOverlap.ANY)
              : scheduler.machine().aliases(module);
      for (StructuredOp op : structured) {
        if (!op.isErased() && !RowGroup.schedule(op, aliases, scheduler)) {
          StructuredSchedule.run(op, scheduler);
        }
      }
      Rewriter rewriter = new Rewriter(module.context());
      module.findAll(StructuredOp.class).stream()
          .filter(StructuredOp::hasBufferSemantics)
          .forEach(op -> LoopNests.lower(rewriter, op, LoopNests.Kind.SEQUENTIAL));
    });
  }

  /**
   * The first steps of a schedule: it fuses the ops on tensors, and turns them into ops on buffers.
   */
  public static void fuseAndBufferize(Operation module, boolean collected) {
    if (module.findAll(Operation.class).stream().anyMatch(AutoSchedule::isOnTensors)) {
      Pipeline.parse("convert-elementwise-to-linalg,linalg-lower-composite-ops").run(module);
      PayingFusion.run(module);
    }
    ManagedBuffers.bufferize(module, collected);
  }

  private static boolean isOnTensors(Operation op) {
    return op.resultCount() > 0 && op.resultAt(0).type() instanceof TensorType;
  }
}
