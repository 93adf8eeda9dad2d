package org.mlir4j.fortran;

import org.mlir4j.schema.Op;

/** The difference of two complex numbers. */
@Op("fir.subc")
public abstract class SubcOp extends ComplexBinaryOp {}
