package org.mlir4j.linalg.bufferization.oneshot;

import org.mlir4j.dialects.tensor.EmptyOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.linalg.bufferization.Bufferization;
import org.mlir4j.rewrite.GreedyDriver;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Replaces each tensor.empty by a bufferization.alloc_tensor. */
@PassDef("empty-tensor-to-alloc-tensor")
public record EmptyTensorToAllocTensor() implements Pass {
  @Override
  public void run(Operation root, PassContext context) {
    PatternSet patterns =
        context.prepared(() ->
            new PatternSet().add("allocate", EmptyOp.class, EmptyTensorToAllocTensor::allocate));
    context.forEachPiece(root, piece -> new GreedyDriver(patterns).run(piece));
  }

  /** empty(n) → alloc_tensor(n) */
  private static boolean allocate(EmptyOp empty, Rewriter rewriter) {
    return rewriter.replace(
        empty,
        Bufferization.newTensor(rewriter, empty.result().type(), empty.dynamicSizes(), null));
  }
}
