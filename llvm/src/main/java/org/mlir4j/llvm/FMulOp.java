package org.mlir4j.llvm;

import org.mlir4j.schema.Op;

/** The product of two floats. */
@Op("llvm.fmul")
public abstract class FMulOp extends FloatBinaryOp {}
