package org.mlir4j.ir.number;

import java.math.BigInteger;

/** Rounds decimal numbers to binary floats. */
final class DecimalReader {
  private static final double[] EXACT_POWERS_OF_TEN = {
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16,
    1e17, 1e18, 1e19, 1e20, 1e21, 1e22
  };

  /** Below this, an unsigned long has room for another digit. */
  private static final long ROOM_FOR_A_DIGIT = 1_000_000_000_000_000_000L;

  /** More digits than any value halfway between two f128s has. Later ones can only break a tie. */
  private static final int DECISIVE_DIGITS = 12_000;

  /** A number whose decimal exponent is past this is zero or infinite in every format. */
  private static final int EXPONENT_LIMIT = 5_000;

  private DecimalReader() {}

  static double readDouble(byte[] text, int start, int end) {
    long digits = 0;
    int point = -1;
    int dropped = 0;
    int at = start;
    for (; at < end; at++) {
      int c = text[at];
      if (c == '.') {
        point = at;
      } else if (c > '9') {
        break;
      } else if (digits >= 0 && digits < ROOM_FOR_A_DIGIT) {
        digits = digits * 10 + (c - '0');
      } else {
        dropped++;
      }
    }
    long exponent = readExponent(text, at, end) + dropped - (point < 0 ? 0 : at - point - 1);
    double value = tryNearest(digits, exponent);
    if (value >= 0 && (dropped == 0 || value == tryNearest(digits + 1, exponent))) {
      return value;
    }
    return readExactly(FloatFormat.F64, text, start, end).doubleValue();
  }

  /** The nearest value of the format, by big-integer arithmetic. */
  static WideFloat readExactly(FloatFormat format, byte[] text, int start, int end) {
    StringBuilder digits = new StringBuilder();
    long exponent = 0;
    boolean inFraction = false;
    boolean sticky = false;
    int at = start;
    for (; at < end && text[at] <= '9'; at++) {
      char c = (char) text[at];
      if (c == '.') {
        inFraction = true;
        continue;
      }
      exponent -= inFraction ? 1 : 0;
      if (digits.length() == DECISIVE_DIGITS) {
        sticky |= c != '0';
        exponent++;
      } else if (c != '0' || !digits.isEmpty()) {
        digits.append(c);
      }
    }
    exponent += readExponent(text, at, end);
    BigInteger significand = new BigInteger(digits.append(sticky ? '1' : '0').toString());
    int scale = Math.clamp(exponent - 1, -EXPONENT_LIMIT - digits.length(), EXPONENT_LIMIT);
    Dyadic value = new Dyadic(false, significand, scale);
    Dyadic fives = Dyadic.of(PowerOfFive.exactly(Math.abs(scale)));
    return (scale < 0 ? value.div(fives) : value.mul(fives)).round(format);
  }

  /**
   * The double nearest to {@code digits * 10^exponent}, with the digits unsigned; or a negative
   * number if it takes {@link #readExactly} to tell.
   */
  static double tryNearest(long digits, long exponent) {
    if (digits >>> Double.PRECISION == 0 && Math.abs(exponent) < EXACT_POWERS_OF_TEN.length) {
      // Both operands are exact, so the one operation rounds rightly.
      double scale = EXACT_POWERS_OF_TEN[(int) Math.abs(exponent)];
      return exponent < 0 ? (double) digits / scale : (double) digits * scale;
    }
    if (digits == 0 || exponent < PowerOfFive.MIN) {
      return 0;
    }
    return exponent > PowerOfFive.MAX
        ? Double.POSITIVE_INFINITY
        : tryScaled(digits, (int) exponent);
  }

  private static double tryScaled(long digits, int exponent) {
    PowerOfFive fives = PowerOfFive.of(exponent);
    int shift = BitCount.leadingZeros(digits) - fives.top() - 4;
    long leading = fives.floorOfProduct(digits, shift);
    if (leading == PowerOfFive.UNDECIDED) {
      return PowerOfFive.UNDECIDED;
    }
    // Only what looks like a tie needs the slow test of whether anything follows these 60 bits.
    boolean exact =
        (leading & 0x3F) == 0
            && Long.numberOfTrailingZeros(digits) + shift >= 0
            && fives.hasWholeProduct(digits);
    long sticky = exact ? 0 : 1;
    return Double.longBitsToDouble(
        NarrowEncoding.round(
            FloatFormat.F64, false, leading | sticky, exponent - shift, Rounding.NEAREST_EVEN));
  }

  /** The exponent that starts with the letter at {@code start}, or zero if the text ends there. */
  private static long readExponent(byte[] text, int start, int end) {
    long exponent = 0;
    boolean negative = false;
    for (int at = start + 1; at < end; at++) {
      int c = text[at];
      if (c < '0') {
        negative = c == '-';
      } else if (exponent < 1L << 40) {
        exponent = exponent * 10 + (c - '0');
      }
    }
    return negative ? -exponent : exponent;
  }
}
