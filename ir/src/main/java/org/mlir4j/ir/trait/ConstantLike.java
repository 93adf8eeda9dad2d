package org.mlir4j.ir.trait;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;

/** The op has no operands, and its one result is a constant. */
public interface ConstantLike extends Pure {
  /** The constant; by default the property {@code value}. Null only while the op is not valid. */
  default @Nullable Attribute constantValue() {
    return op().attribute("value");
  }
}
