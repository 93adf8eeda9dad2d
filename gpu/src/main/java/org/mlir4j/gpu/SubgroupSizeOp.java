package org.mlir4j.gpu;

import org.mlir4j.schema.Op;

/** How many threads a subgroup has. */
@Op("gpu.subgroup_size")
public abstract class SubgroupSizeOp extends SubgroupIndexOp {}
