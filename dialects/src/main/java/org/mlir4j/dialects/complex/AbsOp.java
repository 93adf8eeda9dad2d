package org.mlir4j.dialects.complex;

import org.mlir4j.schema.Op;

/** The magnitude. */
@Op("complex.abs")
public abstract class AbsOp extends ComplexToFloatOp {}
