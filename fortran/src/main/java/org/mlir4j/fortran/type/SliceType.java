package org.mlir4j.fortran.type;

import org.mlir4j.schema.TypeDef;

/** A section of an array. */
@TypeDef("fir.slice")
public abstract class SliceType extends DimensionsType {}
