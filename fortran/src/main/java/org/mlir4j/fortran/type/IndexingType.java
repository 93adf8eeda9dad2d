package org.mlir4j.fortran.type;

/** A type whose values say how to reach data, and are never stored. */
public abstract class IndexingType extends FirType {}
