package org.mlir4j.dialects.complex;

import org.mlir4j.schema.Op;

/** One over the square root. */
@Op("complex.rsqrt")
public abstract class RsqrtOp extends ComplexUnaryOp {}
