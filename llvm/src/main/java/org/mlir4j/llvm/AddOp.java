package org.mlir4j.llvm;

import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.schema.Op;

/** The sum of two integers. */
@Op("llvm.add")
public abstract class AddOp extends OverflowingOp implements Commutative {}
