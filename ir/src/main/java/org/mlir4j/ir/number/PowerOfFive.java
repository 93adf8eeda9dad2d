package org.mlir4j.ir.number;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * The leading 128 bits of a power of five, rounded down. They settle nearly every conversion
 * between binary and decimal; each method says when they do not.
 *
 * @param top the exponent of the power's leading bit
 */
record PowerOfFive(int power, long high, long low, int top) {
  /** The answer where more bits would be needed. */
  static final int UNDECIDED = -1;

  static final int MIN = -350;
  static final int MAX = 1074;

  /** The greatest power that fits a long. */
  private static final int MAX_IN_LONG = 27;

  /** Filled on demand, to spare start-up. A race is harmless: the entries are immutable. */
  private static final @Nullable PowerOfFive[] TABLE = new PowerOfFive[MAX - MIN + 1];

  static PowerOfFive of(int power) {
    PowerOfFive known = TABLE[power - MIN];
    return known != null ? known : compute(power);
  }

  static BigInteger exactly(int power) {
    return BigInteger.valueOf(5).pow(power);
  }

  private static PowerOfFive compute(int power) {
    BigInteger whole = exactly(Math.abs(power));
    int top = power < 0 ? -whole.bitLength() : whole.bitLength() - 1;
    BigInteger bits =
        power < 0 ? BigInteger.ONE.shiftLeft(127 - top).divide(whole) : whole.shiftLeft(127 - top);
    PowerOfFive entry =
        new PowerOfFive(power, bits.shiftRight(Long.SIZE).longValue(), bits.longValue(), top);
    TABLE[power - MIN] = entry;
    return entry;
  }

  /** The bit length of {@code factor * 5^power}, or {@link #UNDECIDED}. */
  int productBitLength(long factor) {
    int padding = BitCount.leadingZeros(factor);
    long upper = Math.unsignedMultiplyHigh(factor << padding, high);
    return upper == Long.MAX_VALUE ? UNDECIDED : top + Long.SIZE - padding + (upper < 0 ? 1 : 0);
  }

  /**
   * The floor of {@code factor * 5^power * 2^shift}, or {@link #UNDECIDED}. The factor is unsigned,
   * and the result must be from 1 to 2^62.
   */
  long floorOfProduct(long factor, int shift) {
    int padding = BitCount.leadingZeros(factor);
    long padded = factor << padding;
    int fractionBits = padding - top - shift - 1;
    long upper = Math.unsignedMultiplyHigh(padded, high);
    long floor = upper >>> fractionBits;
    // The rest of the product adds at most one to the upper word.
    if ((upper + 1) >>> fractionBits == floor) {
      return floor;
    }
    long cross = padded * high;
    long middle = cross + Math.unsignedMultiplyHigh(padded, low);
    if (Long.compareUnsigned(middle, cross) < 0) {
      return floor + 1;
    }
    // The bits still left out add less than two to the middle word.
    if (middle != -1) {
      return floor;
    }
    return power < 0 && hasWholeProduct(factor) ? floor + 1 : UNDECIDED;
  }

  /** Whether {@code factor * 5^power} is an integer. The factor is unsigned. */
  boolean hasWholeProduct(long factor) {
    return power >= 0
        || (power >= -MAX_IN_LONG
            && Long.remainderUnsigned(factor, Math.powExact(5L, -power)) == 0);
  }
}
