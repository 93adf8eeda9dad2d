package org.mlir4j.llvm;

import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.schema.Op;

/** The product of two integers. */
@Op("llvm.mul")
public abstract class MulOp extends OverflowingOp implements Commutative {}
