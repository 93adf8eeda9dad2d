package org.mlir4j.dialects.complex;

import org.mlir4j.schema.Op;

/** The two-argument inverse tangent. */
@Op("complex.atan2")
public abstract class Atan2Op extends ComplexBinaryOp {}
