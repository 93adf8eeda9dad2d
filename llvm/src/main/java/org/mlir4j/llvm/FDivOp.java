package org.mlir4j.llvm;

import org.mlir4j.schema.Op;

/** The quotient of two floats. */
@Op("llvm.fdiv")
public abstract class FDivOp extends FloatBinaryOp {}
