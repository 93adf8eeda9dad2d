package org.mlir4j.llvm;

import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Op;

/** A shift to the right that keeps the sign. */
@Op("llvm.ashr")
public abstract class AShrOp extends ExactOp implements Pure {}
