package org.mlir4j.llvm;

import org.mlir4j.schema.Op;

/** The difference of two integers. */
@Op("llvm.sub")
public abstract class SubOp extends OverflowingOp {}
