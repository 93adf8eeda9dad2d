package org.mlir4j.fortran.type;

import org.mlir4j.schema.TypeDef;

/** An unsigned integer whose width follows from its kind. */
@TypeDef("fir.unsigned")
public abstract class UnsignedType extends KindType {}
