package org.mlir4j.fortran;

import org.mlir4j.schema.Op;

/** The quotient of two complex numbers. */
@Op("fir.divc")
public abstract class DivcOp extends ComplexBinaryOp {}
