package org.mlir4j.ir.trait;

/** The op records the size of each operand field, even if at most one can vary. */
public interface SizedOperandSegments extends Trait {}
