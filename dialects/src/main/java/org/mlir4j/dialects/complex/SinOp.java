package org.mlir4j.dialects.complex;

import org.mlir4j.schema.Op;

/** The sine. */
@Op("complex.sin")
public abstract class SinOp extends ComplexUnaryOp {}
