package org.mlir4j.linalg.shape;

import org.mlir4j.ir.DialectType;
import org.mlir4j.schema.TypeDef;

/** An extent, which may also be unknown, or an error. */
@TypeDef("shape.size")
public abstract class SizeType extends DialectType {}
