package org.mlir4j.dialects.complex;

import org.mlir4j.schema.Op;

/** The hyperbolic tangent. */
@Op("complex.tanh")
public abstract class TanhOp extends ComplexUnaryOp {}
