package org.mlir4j.jvm;

import org.mlir4j.dialects.memref.AtomicRMWOp;
import org.mlir4j.dialects.memref.GenericAtomicRMWOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.jvm.emit.OpTable;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pipeline;
import org.mlir4j.rewrite.plan.Planner;

/** Turns a module into the ops that the back end reads. */
final class Preparation {
  private Preparation() {}

  static void run(ModuleOp module, OpTable table) {
    if (usesLlvm(module)) {
      table.addLlvm();
      // Unoptimised C keeps every variable in memory, where the JIT cannot see through it.
      Pipeline.parse("any(sroa,mem2reg)").run(module);
      Halving.run(module);
    }
    new Planner("jvm", op -> op instanceof AtomicRMWOp || table.accepts(op))
        .dialects("func", "arith", "math", "cf", "scf", "memref")
        .avoid("llvm")
        .run(module);
    module.findAll(AtomicRMWOp.class).forEach(Preparation::spellOut);
    ParallelLoops.run(module);
  }

  private static boolean usesLlvm(ModuleOp module) {
    Operation op = module;
    while (op != null && !op.definition().dialectName().equals("llvm")) {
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
}
