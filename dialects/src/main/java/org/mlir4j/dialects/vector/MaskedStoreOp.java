package org.mlir4j.dialects.vector;

import org.mlir4j.schema.Op;

/** Writes the lanes that are on to their places among neighbouring elements. */
@Op("vector.maskedstore")
public abstract class MaskedStoreOp extends MaskedWriteOp {}
