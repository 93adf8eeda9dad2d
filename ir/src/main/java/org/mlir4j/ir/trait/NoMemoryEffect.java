package org.mlir4j.ir.trait;

/** The op neither reads nor writes nor allocates memory. It may still have undefined behaviour. */
public interface NoMemoryEffect extends Trait {}
