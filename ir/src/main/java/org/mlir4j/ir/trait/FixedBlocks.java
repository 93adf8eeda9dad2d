package org.mlir4j.ir.trait;

/** The op's blocks have roles by their position, so they stay even where control cannot reach. */
public interface FixedBlocks extends Trait {}
