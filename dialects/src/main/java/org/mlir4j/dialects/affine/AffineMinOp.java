package org.mlir4j.dialects.affine;

import org.mlir4j.schema.Op;

/** The least result of an affine map. */
@Op("affine.min")
public abstract class AffineMinOp extends AffineMinMaxOp {}
