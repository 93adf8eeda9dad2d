package org.mlir4j.runtime;

/** The integer operations that {@link Math} lacks. */
public final class IntegerMath {
  private IntegerMath() {}

  /** The unsigned quotient, rounded up. */
  public static long ceilDivideUnsigned(long a, long b) {
    return a == 0 ? 0 : Long.divideUnsigned(a - 1, b) + 1;
  }

  /** A signed power that wraps; a negative exponent gives the reciprocal, rounded toward zero. */
  public static long power(long base, long exponent) {
    if (exponent < 0 && Math.abs(base) != 1) {
      return 1 / Checks.divisor(base);
    }
    long result = 1;
    long square = base;
    for (long rest = exponent; rest != 0; rest >>>= 1, square *= square) {
      if ((rest & 1) != 0) {
        result *= square;
      }
    }
    return result;
  }

  /** Bits {@code width} and up of the signed product, for a width from 1 to 64. */
  public static long highSigned(long a, long b, int width) {
    return high(Math.multiplyHigh(a, b), a * b, width);
  }

  /** Bits {@code width} and up of the unsigned product, for a width from 1 to 64. */
  public static long highUnsigned(long a, long b, int width) {
    return high(Math.unsignedMultiplyHigh(a, b), a * b, width);
  }

  private static long high(long high, long low, int width) {
    return width == Long.SIZE ? high : high << (Long.SIZE - width) | low >>> width;
  }
}
