package org.mlir4j.gpu;

import org.mlir4j.schema.Op;

/** How many blocks a cluster has. */
@Op("gpu.cluster_dim_blocks")
public abstract class ClusterDimBlocksOp extends GridIndexOp {}
