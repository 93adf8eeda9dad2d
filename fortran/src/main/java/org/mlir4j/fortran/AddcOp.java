package org.mlir4j.fortran;

import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.schema.Op;

/** The sum of two complex numbers. */
@Op("fir.addc")
public abstract class AddcOp extends ComplexBinaryOp implements Commutative {}
