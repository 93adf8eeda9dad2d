package org.mlir4j.linalg.shape;

import org.mlir4j.ir.DialectType;
import org.mlir4j.schema.TypeDef;

/** The evidence that a constraint holds. */
@TypeDef("shape.witness")
public abstract class WitnessType extends DialectType {}
