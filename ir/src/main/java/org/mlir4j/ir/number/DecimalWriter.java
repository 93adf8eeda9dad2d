package org.mlir4j.ir.number;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * Writes the magnitude of a finite float in decimal, with the digits that upstream MLIR prints.
 *
 * <p>These are not always the nearest digits. The exact decimal expansion is first cut short, at a
 * place estimated from its length in bits, and is rounded half up only if a spare digit is left. So
 * 0.7f has the six digits 699999, which do not read back, and is written 0.699999988.
 */
final class DecimalWriter {
  /** The position returned when no decimal literal is written. */
  static final int NOT_WRITTEN = -1;

  private static final int SHORT_DIGITS = 6;

  /** The most zeros that stand in for an exponent, as in 0.00123. */
  private static final int MAX_PADDING = 3;

  /** The digits that {@link #putGroup} can always take. */
  private static final int GROUP = 9;

  private static final long[] POWERS_OF_TEN = new long[19];

  static {
    for (int i = 0; i < POWERS_OF_TEN.length; i++) {
      POWERS_OF_TEN[i] = Math.powExact(10L, i);
    }
  }

  private DecimalWriter() {}

  /** Writes a non-negative value of a narrow format, and returns the new position. */
  static int write(FloatFormat format, double value, byte[] out, int at) {
    if (value == 0) {
      return shortForm(out, at, putDigits(0, 1, out, at), 0);
    }
    long significand = NarrowEncoding.significand(value);
    int zeros = BitCount.trailingZeros(significand);
    long odd = significand >>> zeros;
    int twos = NarrowEncoding.exponent(value) + zeros;
    int bits =
        twos < 0
            ? PowerOfFive.of(-twos).productBitLength(odd)
            : Long.SIZE - BitCount.leadingZeros(odd) + twos;
    if (bits != PowerOfFive.UNDECIDED) {
      for (int precision = SHORT_DIGITS; ; precision = longDigits(format)) {
        int exponent = lastPlace(bits, twos, precision);
        long digits = PowerOfFive.of(-exponent).floorOfProduct(odd, twos - exponent);
        if (digits == PowerOfFive.UNDECIDED) {
          break;
        }
        int count = digitCount(digits);
        if (count > precision) {
          long unit = POWERS_OF_TEN[count - precision];
          digits = (digits + (unit >> 1)) / unit;
          exponent += count - precision;
          count = digitCount(digits);
        }
        int top = exponent + count - 1;
        if (precision > SHORT_DIGITS) {
          return longForm(out, at, putDigits(digits, count, out, at), top, precision);
        }
        // Six digits tell apart all the values of a format narrower than f32.
        double read =
            format.width() < Float.SIZE ? value : DecimalReader.tryNearest(digits, exponent);
        if (read < 0) {
          break;
        }
        // No six-digit number changes its nearest f32 by way of the nearest double.
        if ((format == FloatFormat.F32 ? (double) (float) read : read) == value) {
          return shortForm(out, at, putDigits(digits, count, out, at), top);
        }
      }
    }
    return writeExactly(WideFloat.of(format, value), out, at);
  }

  /** As {@link #write}, for any format, by big-integer arithmetic. */
  static int writeExactly(WideFloat value, byte[] out, int at) {
    if (value.isZero()) {
      return write(FloatFormat.F64, 0, out, at);
    }
    FloatFormat format = value.format();
    BigDecimal brief = digits(value.exact(), SHORT_DIGITS);
    int end = shortForm(out, at, putDigits(brief, out, at), brief.precision() - brief.scale() - 1);
    if (DecimalReader.readExactly(format, out, at, end).equals(value)) {
      return end;
    }
    BigDecimal full = digits(value.exact(), longDigits(format));
    return longForm(
        out, at, putDigits(full, out, at), full.precision() - full.scale() - 1, longDigits(format));
  }

  private static BigDecimal digits(Dyadic value, int precision) {
    int zeros = value.magnitude().getLowestSetBit();
    BigInteger odd = value.magnitude().shiftRight(zeros);
    int twos = value.exponent() + zeros;
    BigInteger expansion =
        twos < 0 ? odd.multiply(PowerOfFive.exactly(-twos)) : odd.shiftLeft(twos);
    return new BigDecimal(expansion, Math.max(-twos, 0))
        .setScale(-lastPlace(expansion.bitLength(), twos, precision), RoundingMode.DOWN)
        .round(new MathContext(precision, RoundingMode.HALF_UP));
  }

  /**
   * The decimal place at which the expansion of {@code odd * 2^twos}, so many bits long, is cut.
   */
  private static int lastPlace(int bits, int twos, int precision) {
    int spareBits = bits - (precision * 196 + 58) / 59;
    return Math.min(twos, 0) + Math.max(bitsToDigits(spareBits), 0);
  }

  /** The digits that tell apart all the values of the format. */
  private static int longDigits(FloatFormat format) {
    return 2 + bitsToDigits(format.precision());
  }

  /** 59/196 is just under log10(2). */
  private static int bitsToDigits(int bits) {
    return bits * 59 / 196;
  }

  private static int digitCount(long digits) {
    int estimate = bitsToDigits(Long.SIZE - BitCount.leadingZeros(digits | 1));
    return digits < POWERS_OF_TEN[estimate] ? estimate : estimate + 1;
  }

  /**
   * Puts digits from {@code at + 1}, which leaves room for a point, and returns their count without
   * trailing zeros.
   */
  private static int putDigits(long digits, int count, byte[] out, int at) {
    if (count > GROUP) {
      long head = digits / POWERS_OF_TEN[GROUP];
      putGroup(head, count - GROUP, out, at + 1);
      putGroup(digits - head * POWERS_OF_TEN[GROUP], GROUP, out, at + 1 + count - GROUP);
    } else {
      putGroup(digits, count, out, at + 1);
    }
    return withoutTrailingZeros(out, at, count);
  }

  /** Puts a number below 2^32. It divides by multiplying, which C1 would not do by itself. */
  private static void putGroup(long digits, int count, byte[] out, int at) {
    long rest = digits;
    for (int i = at + count - 1; i > at; i -= 2) {
      long hundredth = (rest * 0x51EB851FL) >>> 37;
      int pair = (int) (rest - hundredth * 100);
      int tens = (pair * 103) >>> 10;
      out[i] = (byte) ('0' + pair - tens * 10);
      out[i - 1] = (byte) ('0' + tens);
      rest = hundredth;
    }
    if ((count & 1) != 0) {
      out[at] = (byte) ('0' + rest);
    }
  }

  private static int putDigits(BigDecimal value, byte[] out, int at) {
    byte[] digits = value.unscaledValue().toString().getBytes(UTF_8);
    System.arraycopy(digits, 0, out, at + 1, digits.length);
    return withoutTrailingZeros(out, at, digits.length);
  }

  private static int withoutTrailingZeros(byte[] out, int at, int count) {
    int kept = count;
    while (kept > 1 && out[at + kept] == '0') {
      kept--;
    }
    return kept;
  }

  /** Lays out the digits put at {@code at} as 1.250000e+03; the first is worth 10^top. */
  private static int shortForm(byte[] out, int at, int count, int top) {
    putPoint(out, at, 1);
    int end = at + SHORT_DIGITS + 2;
    putGroup(0, end - at - count - 1, out, at + count + 1);
    return putExponent(out, end, 'e', top, 2);
  }

  /** Lays them out as 12.5, 0.00125 or 1.25E-4. A plain integer would not be a float literal. */
  private static int longForm(byte[] out, int at, int count, int top, int precision) {
    int trailingZeros = top + 1 - count;
    if (top < -MAX_PADDING || trailingZeros > MAX_PADDING || top >= precision) {
      putPoint(out, at, 1);
      out[at + count + 1] = '0';
      return putExponent(out, at + Math.max(count, 2) + 1, 'E', top, 1);
    }
    if (trailingZeros >= 0) {
      return NOT_WRITTEN;
    }
    if (top >= 0) {
      putPoint(out, at, top + 1);
      return at + count + 1;
    }
    int first = at + 1 - top;
    System.arraycopy(out, at + 1, out, first, count);
    putGroup(0, first - at, out, at);
    out[at + 1] = '.';
    return first + count;
  }

  private static void putPoint(byte[] out, int at, int wholeDigits) {
    for (int i = 0; i < wholeDigits; i++) {
      out[at + i] = out[at + i + 1];
    }
    out[at + wholeDigits] = '.';
  }

  private static int putExponent(byte[] out, int at, char letter, int exponent, int leastDigits) {
    out[at] = (byte) letter;
    out[at + 1] = (byte) (exponent < 0 ? '-' : '+');
    int count = Math.max(digitCount(Math.abs(exponent)), leastDigits);
    putGroup(Math.abs(exponent), count, out, at + 2);
    return at + 2 + count;
  }
}
