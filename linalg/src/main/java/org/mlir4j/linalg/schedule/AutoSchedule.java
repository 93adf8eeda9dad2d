package org.mlir4j.linalg.schedule;

import java.util.List;
import java.util.Set;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.rewrite.plan.Planner;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Lowers tensors, structured ops and affine loops to loops on buffers that use the machine's
 * vectors, caches and threads.
 */
@PassDef("auto-schedule")
public record AutoSchedule(
    @Option(value = "The width of a vector register", byDefault = "256") int vectorBits,
    @Option("Make parallel loops") boolean threads,
    @Option("Callers from outside the module never pass memrefs that overlap") boolean wholeProgram)
    implements Lowering {
  @Override
  public boolean removes(Operation op) {
    return op.definition().dialectName().equals("linalg");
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
    run(op, new Machine(() -> vectorBits, threads, wholeProgram));
  }

  /** Schedules all functions in an op for a machine. */
  public static void run(Operation root, Machine machine) {
    Nesting.runOnLargeStack(() -> {
      new Planner("loops", op -> !op.definition().dialectName().equals("affine")).run(root);
      Scheduler scheduler = new Scheduler(machine);
      LoopSchedule.run(root, scheduler);
      root.findAll(StructuredOp.class).forEach(op -> StructuredSchedule.run(op, scheduler));
    });
  }
}
