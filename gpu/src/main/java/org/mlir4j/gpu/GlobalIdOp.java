package org.mlir4j.gpu;

import org.mlir4j.schema.Op;

/** The place of this thread in the whole grid. */
@Op("gpu.global_id")
public abstract class GlobalIdOp extends GridIndexOp {}
