package org.mlir4j.ir.number;

/** The five rounding directions of IEEE 754. */
public enum Rounding {
  NEAREST_EVEN,
  NEAREST_AWAY,
  TOWARD_ZERO,
  TOWARD_POSITIVE,
  TOWARD_NEGATIVE;

  /**
   * Whether a truncated magnitude must grow by one unit.
   *
   * @param odd the last bit kept
   * @param half the first bit dropped
   * @param sticky whether any later bit was set
   */
  boolean increments(boolean negative, boolean odd, boolean half, boolean sticky) {
    if (this == NEAREST_EVEN) {
      return half && (odd || sticky);
    }
    if (this == NEAREST_AWAY) {
      return half;
    }
    return (half || sticky) && this == (negative ? TOWARD_NEGATIVE : TOWARD_POSITIVE);
  }

  /** Whether a magnitude too large for a format leaves its finite range. */
  boolean overflows(boolean negative) {
    return increments(negative, true, true, true);
  }
}
