package org.mlir4j.llvm;

import org.mlir4j.schema.Op;

/** The remainder of the division of two floats. */
@Op("llvm.frem")
public abstract class FRemOp extends FloatBinaryOp {}
