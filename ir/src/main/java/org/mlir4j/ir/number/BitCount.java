package org.mlir4j.ir.number;

/**
 * Bit counts read from a double's exponent. Those of {@link Long} become one instruction only under
 * C2; under C1 they are chains of unpredictable branches.
 */
final class BitCount {
  private BitCount() {}

  /** The leading zeros of a value that is not zero. */
  static int leadingZeros(long value) {
    // With no two adjacent bits set, the conversion cannot round up to the next power of two.
    return value < 0 ? 0 : 63 - exponent((double) (value & ~(value >>> 1)));
  }

  /** The trailing zeros of a positive value. */
  static int trailingZeros(long value) {
    return exponent((double) (value & -value));
  }

  private static int exponent(double positive) {
    return (int) (Double.doubleToRawLongBits(positive) >>> 52) - Double.MAX_EXPONENT;
  }
}
