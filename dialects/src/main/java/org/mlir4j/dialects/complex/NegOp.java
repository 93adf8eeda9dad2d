package org.mlir4j.dialects.complex;

import org.mlir4j.ir.trait.Involution;
import org.mlir4j.schema.Op;

/** The number with both parts negated. */
@Op("complex.neg")
public abstract class NegOp extends ComplexUnaryOp implements Involution {}
