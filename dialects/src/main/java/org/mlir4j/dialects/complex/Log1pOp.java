package org.mlir4j.dialects.complex;

import org.mlir4j.schema.Op;

/** The natural logarithm of one more than the operand. */
@Op("complex.log1p")
public abstract class Log1pOp extends ComplexUnaryOp {}
