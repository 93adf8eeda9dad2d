package org.mlir4j.fortran.type;

import org.mlir4j.schema.TypeDef;

/** A length parameter of a derived type. */
@TypeDef("fir.len")
public abstract class LenType extends IndexingType {}
