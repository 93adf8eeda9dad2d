package org.mlir4j.linalg.shape;

import org.mlir4j.ir.DialectType;
import org.mlir4j.schema.TypeDef;

/** A list of extents, which may also be of unknown rank, or an error. */
@TypeDef("shape.shape")
public abstract class ShapeType extends DialectType {}
