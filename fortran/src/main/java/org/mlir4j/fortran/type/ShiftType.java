package org.mlir4j.fortran.type;

import org.mlir4j.schema.TypeDef;

/** The lower bounds of an array. */
@TypeDef("fir.shift")
public abstract class ShiftType extends DimensionsType {}
