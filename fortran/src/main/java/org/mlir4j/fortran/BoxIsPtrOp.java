package org.mlir4j.fortran;

import org.mlir4j.schema.Op;

/** Whether a descriptor is that of a pointer. */
@Op("fir.box_isptr")
public abstract class BoxIsPtrOp extends BoxTestOp {}
