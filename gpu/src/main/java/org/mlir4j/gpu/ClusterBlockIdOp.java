package org.mlir4j.gpu;

import org.mlir4j.schema.Op;

/** The place of this block in its cluster. */
@Op("gpu.cluster_block_id")
public abstract class ClusterBlockIdOp extends GridIndexOp {}
