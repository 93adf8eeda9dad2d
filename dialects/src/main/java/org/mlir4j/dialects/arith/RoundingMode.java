package org.mlir4j.dialects.arith;

import org.mlir4j.schema.Enumeration;

/** How a float is rounded to a narrower type. */
@Enumeration(width = 32)
public enum RoundingMode {
  TO_NEAREST_EVEN,
  DOWNWARD,
  UPWARD,
  TOWARD_ZERO,
  TO_NEAREST_AWAY;
}
