package org.mlir4j.gpu;

import org.mlir4j.schema.Op;

/** How many subgroups a block has. */
@Op("gpu.num_subgroups")
public abstract class NumSubgroupsOp extends SubgroupIndexOp {}
