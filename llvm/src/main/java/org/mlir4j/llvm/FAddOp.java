package org.mlir4j.llvm;

import org.mlir4j.schema.Op;

/** The sum of two floats. */
@Op("llvm.fadd")
public abstract class FAddOp extends FloatBinaryOp {}
