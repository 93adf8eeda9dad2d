package org.mlir4j.dialects.complex;

import org.mlir4j.schema.Op;

/** One number raised to another. */
@Op("complex.pow")
public abstract class PowOp extends ComplexBinaryOp {}
