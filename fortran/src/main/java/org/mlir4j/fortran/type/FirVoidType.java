package org.mlir4j.fortran.type;

import org.mlir4j.schema.TypeDef;

/** The type of nothing. */
@TypeDef("fir.void")
public abstract class FirVoidType extends FirType {}
