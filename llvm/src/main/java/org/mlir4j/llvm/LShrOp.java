package org.mlir4j.llvm;

import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Op;

/** A shift to the right that fills with zeros. */
@Op("llvm.lshr")
public abstract class LShrOp extends ExactOp implements Pure {}
