package org.mlir4j.dialects.affine;

import org.mlir4j.schema.Op;

/** The greatest result of an affine map. */
@Op("affine.max")
public abstract class AffineMaxOp extends AffineMinMaxOp {}
