package org.mlir4j.fortran;

import org.mlir4j.schema.Op;

/** Whether a descriptor is that of an allocatable. */
@Op("fir.box_isalloc")
public abstract class BoxIsAllocOp extends BoxTestOp {}
