package org.mlir4j.dialects.arith;

import org.mlir4j.ir.number.Rounding;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.schema.Enumeration;

/** How a float is rounded to a narrower type. */
@Enumeration(width = 32)
public enum RoundingMode {
  TO_NEAREST_EVEN,
  DOWNWARD,
  UPWARD,
  TOWARD_ZERO,
  TO_NEAREST_AWAY;

  /** The same direction, as {@link WideFloat} names it. */
  public Rounding direction() {
    return switch (this) {
      case TO_NEAREST_EVEN -> Rounding.NEAREST_EVEN;
      case DOWNWARD -> Rounding.TOWARD_NEGATIVE;
      case UPWARD -> Rounding.TOWARD_POSITIVE;
      case TOWARD_ZERO -> Rounding.TOWARD_ZERO;
      case TO_NEAREST_AWAY -> Rounding.NEAREST_AWAY;
    };
  }
}
