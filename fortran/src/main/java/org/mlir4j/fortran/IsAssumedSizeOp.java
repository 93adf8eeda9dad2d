package org.mlir4j.fortran;

import org.mlir4j.schema.Op;

/** Whether a descriptor is that of an array whose last extent is not known. */
@Op("fir.is_assumed_size")
public abstract class IsAssumedSizeOp extends BoxTestOp {}
