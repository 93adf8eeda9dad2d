package org.mlir4j.fortran;

import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.schema.Op;

/** The product of two complex numbers. */
@Op("fir.mulc")
public abstract class MulcOp extends ComplexBinaryOp implements Commutative {}
