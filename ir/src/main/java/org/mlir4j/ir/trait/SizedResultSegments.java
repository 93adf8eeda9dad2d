package org.mlir4j.ir.trait;

/** The op records the size of each result field, even if at most one can vary. */
public interface SizedResultSegments extends Trait {}
