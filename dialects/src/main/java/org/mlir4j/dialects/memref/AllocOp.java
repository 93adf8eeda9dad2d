package org.mlir4j.dialects.memref;

import org.mlir4j.schema.Op;

/** A new buffer on the heap. */
@Op("memref.alloc")
public abstract class AllocOp extends AllocLikeOp {}
