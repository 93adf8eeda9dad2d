package org.mlir4j.linalg.shape;

import org.mlir4j.ir.DialectType;
import org.mlir4j.schema.TypeDef;

/** A value together with its shape. */
@TypeDef("shape.value_shape")
public abstract class ValueShapeType extends DialectType {}
