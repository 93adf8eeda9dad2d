package org.mlir4j.dialects.complex;

import org.mlir4j.schema.Op;

/** The angle from the positive real axis, between -π and π. */
@Op("complex.angle")
public abstract class AngleOp extends ComplexToFloatOp {}
