package org.mlir4j.gpu;

import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;

/** The place of this thread in its subgroup. */
@Op("gpu.lane_id")
@Format("(`upper_bound` $upper_bound^)? attr-dict")
public abstract class LaneIdOp extends SubgroupIndexOp {}
