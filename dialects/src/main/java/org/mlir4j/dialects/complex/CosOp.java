package org.mlir4j.dialects.complex;

import org.mlir4j.schema.Op;

/** The cosine. */
@Op("complex.cos")
public abstract class CosOp extends ComplexUnaryOp {}
