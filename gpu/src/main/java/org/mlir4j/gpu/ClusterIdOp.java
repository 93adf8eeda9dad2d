package org.mlir4j.gpu;

import org.mlir4j.schema.Op;

/** The place of this cluster in the grid. */
@Op("gpu.cluster_id")
public abstract class ClusterIdOp extends GridIndexOp {}
