package org.mlir4j.ir.attribute;

import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.ShapedType;

/** A constant vector or tensor. */
public interface ElementsAttr extends TypedAttr {
  @Override
  ShapedType type();

  /** The type of each element. */
  default Type elementType() {
    return type().elementType();
  }

  /** How many elements there are. */
  default long elementCount() {
    return type().elementCount();
  }

  /** Whether one element stands for all. */
  default boolean isSplat() {
    return false;
  }
}
