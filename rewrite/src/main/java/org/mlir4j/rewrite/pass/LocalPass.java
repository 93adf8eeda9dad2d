package org.mlir4j.rewrite.pass;

import org.mlir4j.ir.Operation;

/**
 * A pass that never looks beyond a function, so that threads may share the functions of a module.
 */
public interface LocalPass extends Pass {
  /** Transforms a function, or all that the pass runs on, and returns whether anything changed. */
  boolean transform(Operation piece);

  @Override
  default void run(Operation op, PassContext context) {
    if (!context.changeEachPiece(op, this::transform)) {
      context.preserveAll();
    }
  }
}
