package org.mlir4j.ir.attribute;

import org.mlir4j.ir.Type;

/** An attribute that has a type, and so can be the value of a constant. */
public interface TypedAttr {
  /** The type. */
  Type type();
}
