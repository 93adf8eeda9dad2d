package org.mlir4j.fortran;

import org.mlir4j.schema.Op;

/** Whether a descriptor is that of an array. */
@Op("fir.box_isarray")
public abstract class BoxIsArrayOp extends BoxTestOp {}
