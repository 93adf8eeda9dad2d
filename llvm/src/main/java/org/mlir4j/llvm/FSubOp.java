package org.mlir4j.llvm;

import org.mlir4j.schema.Op;

/** The difference of two floats. */
@Op("llvm.fsub")
public abstract class FSubOp extends FloatBinaryOp {}
