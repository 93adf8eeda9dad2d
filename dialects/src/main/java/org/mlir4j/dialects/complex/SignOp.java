package org.mlir4j.dialects.complex;

import org.mlir4j.schema.Op;

/** The number divided by its magnitude, or zero. */
@Op("complex.sign")
public abstract class SignOp extends ComplexUnaryOp {}
