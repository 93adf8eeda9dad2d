package org.mlir4j.gpu;

import org.mlir4j.schema.Op;

/** How many threads a block has. */
@Op("gpu.block_dim")
public abstract class BlockDimOp extends GridIndexOp {}
