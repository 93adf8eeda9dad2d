package org.mlir4j.llvm;

import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Op;

/** Bitwise exclusive or. */
@Op("llvm.xor")
public abstract class XOrOp extends IntegerBinaryOp implements Pure {}
