package org.mlir4j.fortran.type;

import org.mlir4j.schema.TypeDef;

/** A component of a derived type. */
@TypeDef("fir.field")
public abstract class FieldType extends IndexingType {}
