package org.mlir4j.gpu;

import org.mlir4j.schema.Op;

/** The place of this subgroup in its block. */
@Op("gpu.subgroup_id")
public abstract class SubgroupIdOp extends SubgroupIndexOp {}
