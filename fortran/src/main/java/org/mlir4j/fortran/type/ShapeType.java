package org.mlir4j.fortran.type;

import org.mlir4j.schema.TypeDef;

/** The extents of an array. */
@TypeDef("fir.shape")
public abstract class ShapeType extends DimensionsType {}
