package org.mlir4j.dialects.complex;

import org.mlir4j.schema.Op;

/** The square root whose real part is not negative. */
@Op("complex.sqrt")
public abstract class SqrtOp extends ComplexUnaryOp {}
