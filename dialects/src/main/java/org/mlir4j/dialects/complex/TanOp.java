package org.mlir4j.dialects.complex;

import org.mlir4j.schema.Op;

/** The tangent. */
@Op("complex.tan")
public abstract class TanOp extends ComplexUnaryOp {}
