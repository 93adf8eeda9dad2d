package org.mlir4j.rewrite.analysis;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;

/**
 * One analysis in a {@link DataFlowSolver}. It hears only of code that can run, and of the edges
 * that values can travel along, so a sparse analysis in either direction needs no knowledge of
 * branches, regions or calls.
 */
public interface Analysis {
  /** The op can run. Called again when {@link DataFlowSolver#revisit} asks for it. */
  void visit(Operation op);

  /**
   * Control flow passes one value to another: a block argument, a result, or a stand-in for a
   * function's result. Called once for an edge.
   */
  void flows(Value from, Value to);

  /**
   * The value is set by something that the solver cannot follow, such as an unknown caller or a
   * loop's counter.
   */
  void entersUnseen(Value value);

  /** The value is handed to something that the solver cannot follow, such as an unknown caller. */
  default void leavesUnseen(Value value) {}
}
