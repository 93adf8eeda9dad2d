package org.mlir4j.ir.trait;

/** Running the op where the program would not have cannot trap, hang or be undefined. */
public interface AlwaysSpeculatable extends Trait {}
