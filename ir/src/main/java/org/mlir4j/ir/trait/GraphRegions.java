package org.mlir4j.ir.trait;

/** In the op's regions, order means nothing, and a value may be used before it is defined. */
public interface GraphRegions extends Trait {}
