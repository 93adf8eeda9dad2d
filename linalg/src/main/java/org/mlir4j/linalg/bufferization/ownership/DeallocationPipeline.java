package org.mlir4j.linalg.bufferization.ownership;

import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.rewrite.pass.Pipeline;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Frees every buffer of a program that frees none: inserts deallocations, simplifies and lowers
 * them.
 */
@PassDef("buffer-deallocation-pipeline")
public record DeallocationPipeline(
    @Option("Let a private function tell its callers whether they own its results")
        boolean privateFunctionDynamicOwnership)
    implements Pass {
  @Override
  public void run(Operation op, PassContext context) {
    context.run(
        Pipeline.parse(
            "expand-realloc{emit-deallocs=false},canonicalize,"
                + "ownership-based-buffer-deallocation{private-function-dynamic-ownership="
                + privateFunctionDynamicOwnership
                + "},canonicalize,buffer-deallocation-simplification,bufferization-lower-deallocations,cse,canonicalize"),
        op);
  }
}
