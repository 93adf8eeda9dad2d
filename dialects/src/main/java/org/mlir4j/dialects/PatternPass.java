package org.mlir4j.dialects;

import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;

/** A pass that applies one set of patterns, and folds, until nothing changes. */
public interface PatternPass extends Pass {
  /** Builds the patterns, once for a run of a pipeline. Threads share them. */
  PatternSet buildPatterns();

  @Override
  default void run(Operation op, PassContext context) {
    if (!context.prepared(this::buildPatterns).applyGreedily(op, context)) {
      context.preserveAll();
    }
  }
}
