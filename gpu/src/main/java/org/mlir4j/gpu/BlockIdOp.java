package org.mlir4j.gpu;

import org.mlir4j.schema.Op;

/** The place of this block in the grid. */
@Op("gpu.block_id")
public abstract class BlockIdOp extends GridIndexOp {}
