package org.mlir4j.ir.trait;

/** Whether the op can be speculated depends on its operands. */
public interface Speculatable extends Trait {
  /** Whether running the op where the program would not have is harmless. */
  boolean isSpeculatable();
}
