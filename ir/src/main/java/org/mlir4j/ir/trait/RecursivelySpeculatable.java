package org.mlir4j.ir.trait;

/** The op can be speculated if all ops inside it can. */
public interface RecursivelySpeculatable extends Trait {}
