package org.mlir4j.fortran.type;

import org.mlir4j.schema.TypeDef;

/** A truth value in memory: zero is false. */
@TypeDef("fir.logical")
public abstract class LogicalType extends KindType {}
