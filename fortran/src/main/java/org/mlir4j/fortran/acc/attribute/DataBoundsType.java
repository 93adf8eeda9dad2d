package org.mlir4j.fortran.acc.attribute;

import org.mlir4j.ir.DialectType;
import org.mlir4j.schema.TypeDef;

/** The part of one dimension of an array that a clause names. */
@TypeDef("acc.data_bounds_ty")
public abstract class DataBoundsType extends DialectType {}
