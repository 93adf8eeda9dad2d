package org.mlir4j.llvm;

import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Op;

/** Bitwise and. */
@Op("llvm.and")
public abstract class AndOp extends IntegerBinaryOp implements Pure {}
