package org.mlir4j.linalg.transform;

import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Turns structured ops on memrefs into scf.parallel, with scf.for for their reductions. */
@PassDef("convert-linalg-to-parallel-loops")
public record ConvertLinalgToParallelLoops() implements Pass {
  @Override
  public void run(Operation op, PassContext context) {
    LoopNests.lowerAll(op, LoopNests.Kind.PARALLEL, context);
  }
}
