package org.mlir4j.dialects.arith;

import org.mlir4j.schema.Enumeration;

/**
 * The promise that an op does not wrap as a signed, or as an unsigned, operation. If it does, it
 * gives poison.
 */
@Enumeration(attribute = "arith.overflow", width = 32, flags = true)
public enum IntegerOverflow {
  NSW,
  NUW;

  /** The default of a property that holds these flags. */
  public static final String NONE = "#arith.overflow<none>";
}
