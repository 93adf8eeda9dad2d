package org.mlir4j.fortran.type;

import org.mlir4j.schema.TypeDef;

/** An integer whose width follows from its kind. */
@TypeDef("fir.int")
public abstract class FirIntegerType extends KindType {}
