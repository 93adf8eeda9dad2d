package org.mlir4j.ir.trait;

/** The op has the effects of the ops inside it, and beyond those only what it declares. */
public interface RecursiveEffects extends Trait {}
