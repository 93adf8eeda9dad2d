package org.mlir4j.dialects.complex;

import org.mlir4j.schema.Op;

/** A power of e, less one. */
@Op("complex.expm1")
public abstract class Expm1Op extends ComplexUnaryOp {}
