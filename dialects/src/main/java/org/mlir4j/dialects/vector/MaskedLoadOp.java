package org.mlir4j.dialects.vector;

import org.mlir4j.schema.Op;

/**
 * Reads the lanes that are on from neighbouring elements. The others come from {@code pass_thru}.
 */
@Op("vector.maskedload")
public abstract class MaskedLoadOp extends MaskedReadOp {}
