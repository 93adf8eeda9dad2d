package org.mlir4j.fortran.type;

import org.mlir4j.schema.TypeDef;

/** The lower bounds and the extents of an array. */
@TypeDef("fir.shapeshift")
public abstract class ShapeShiftType extends DimensionsType {}
