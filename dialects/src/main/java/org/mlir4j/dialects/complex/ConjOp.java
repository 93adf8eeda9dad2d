package org.mlir4j.dialects.complex;

import org.mlir4j.ir.trait.Involution;
import org.mlir4j.schema.Op;

/** The number with its imaginary part negated. */
@Op("complex.conj")
public abstract class ConjOp extends ComplexUnaryOp implements Involution {}
