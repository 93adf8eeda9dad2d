package org.mlir4j.gpu;

import org.mlir4j.schema.Op;

/** How many clusters the grid has. */
@Op("gpu.cluster_dim")
public abstract class ClusterDimOp extends GridIndexOp {}
