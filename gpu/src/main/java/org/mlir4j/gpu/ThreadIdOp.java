package org.mlir4j.gpu;

import org.mlir4j.schema.Op;

/** The place of this thread in its block. */
@Op("gpu.thread_id")
public abstract class ThreadIdOp extends GridIndexOp {}
