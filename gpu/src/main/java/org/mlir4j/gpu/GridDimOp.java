package org.mlir4j.gpu;

import org.mlir4j.schema.Op;

/** How many blocks the grid has. */
@Op("gpu.grid_dim")
public abstract class GridDimOp extends GridIndexOp {}
