package org.mlir4j.ir.number;

/** Converts between doubles and the bits of the formats up to 64 bits wide, without allocating. */
final class NarrowEncoding {
  private static final int FRACTION_BITS = Double.PRECISION - 1;
  private static final long FRACTION_MASK = (1L << FRACTION_BITS) - 1;
  private static final long DOUBLE_INFINITY = 0x7FFL << FRACTION_BITS;
  private static final long DOUBLE_QUIET_BIT = 1L << (FRACTION_BITS - 1);

  private NarrowEncoding() {}

  /** The exact value. A NaN keeps its sign and payload, and becomes quiet. */
  static double decode(FloatFormat format, long bits) {
    double hardware =
        switch (format) {
          case F64 -> Double.longBitsToDouble(bits);
          case F32 -> Float.intBitsToFloat((int) bits);
          case BF16 -> Float.intBitsToFloat((int) bits << 16);
          default -> Double.NaN;
        };
    return Double.isNaN(hardware) ? decodeFields(format, bits) : hardware;
  }

  private static double decodeFields(FloatFormat format, long bits) {
    long magnitude = bits & magnitudeMask(format);
    boolean negative = magnitude != bits;
    int fractionBits = format.precision() - 1;
    long fraction = magnitude & ((1L << fractionBits) - 1);
    if (magnitude > largest(format)) {
      long special = DOUBLE_INFINITY | (negative ? Long.MIN_VALUE : 0);
      boolean infinite = format.hasInfinity() && fraction == 0;
      long payload = infinite ? 0 : DOUBLE_QUIET_BIT | fraction << (FRACTION_BITS - fractionBits);
      return Double.longBitsToDouble(special | payload);
    }
    if (negative && magnitude == 0 && !format.hasNegativeZero()) {
      return Double.NaN;
    }
    long field = magnitude >>> fractionBits;
    boolean subnormal = field == 0 && format.hasZero();
    long exponent = (subnormal ? 1 : field) - format.bias - fractionBits;
    double unit = Double.longBitsToDouble((exponent + Double.MAX_EXPONENT) << FRACTION_BITS);
    double value = unit * (double) (subnormal ? fraction : fraction | 1L << fractionBits);
    return negative ? -value : value;
  }

  /** The bits of the rounded value. */
  static long encode(FloatFormat format, double value, Rounding rounding) {
    long raw = Double.doubleToRawLongBits(value);
    if (format == FloatFormat.F64) {
      return raw;
    }
    boolean negative = raw < 0;
    if (Double.isNaN(value)) {
      return nan(format, negative, raw & FRACTION_MASK);
    }
    if (format == FloatFormat.F32 && rounding == Rounding.NEAREST_EVEN) {
      return Integer.toUnsignedLong(Float.floatToRawIntBits((float) value));
    }
    if (Double.isInfinite(value)) {
      return infinity(format, negative);
    }
    return round(format, negative, significand(value), exponent(value), rounding);
  }

  /** The bits of {@code significand * 2^exponent}, rounded. The significand is below 2^62. */
  static long round(
      FloatFormat format, boolean negative, long significand, int exponent, Rounding rounding) {
    if (significand == 0) {
      return withSign(format, negative, 0);
    }
    int padding = BitCount.leadingZeros(significand) - 2;
    long padded = significand << padding;
    int top = exponent - padding + 61;
    if (top > format.maxExponent()) {
      return overflow(format, negative, rounding);
    }
    int fractionBits = format.precision() - 1;
    int binade = Math.max(top, format.minExponent());
    int dropped = Math.min(61 - fractionBits + binade - top, 63);
    long kept = padded >>> dropped;
    long rest = padded << -dropped;
    if (rounding.increments(negative, (kept & 1) != 0, rest < 0, rest << 1 != 0)) {
      kept++;
    }
    // The leading one, and any carry out of it, add to the exponent field.
    long magnitude = Math.max(0, ((binade + format.bias - 1L) << fractionBits) + kept);
    return magnitude > largest(format)
        ? overflow(format, negative, rounding)
        : withSign(format, negative, magnitude);
  }

  /** The integer that gives a finite value's magnitude when scaled by 2^{@link #exponent}. */
  static long significand(double value) {
    long fraction = Double.doubleToRawLongBits(value) & FRACTION_MASK;
    return Math.abs(value) < Double.MIN_NORMAL ? fraction : fraction | 1L << FRACTION_BITS;
  }

  static int exponent(double value) {
    return Math.max(Math.getExponent(value), Double.MIN_EXPONENT) - FRACTION_BITS;
  }

  /** The bits of the largest finite value. */
  static long largest(FloatFormat format) {
    if (format.hasInfinity()) {
      return magnitudeMask(format) - (1L << (format.precision() - 1));
    }
    return magnitudeMask(format)
        - (format.specials == FloatFormat.Specials.NAN_IS_ALL_ONES ? 1 : 0);
  }

  private static long overflow(FloatFormat format, boolean negative, Rounding rounding) {
    return rounding.overflows(negative)
        ? infinity(format, negative)
        : withSign(format, negative, largest(format));
  }

  private static long infinity(FloatFormat format, boolean negative) {
    if (format.hasInfinity()) {
      return withSign(format, negative, largest(format) + 1);
    }
    return format.hasNaN() ? nan(format, negative, 0) : withSign(format, negative, largest(format));
  }

  private static long nan(FloatFormat format, boolean negative, long doublePayload) {
    long payload = (doublePayload | DOUBLE_QUIET_BIT) >>> (Double.PRECISION - format.precision());
    return switch (format.specials) {
      case IEEE -> infinity(format, negative) | payload;
      case NAN_IS_ALL_ONES -> withSign(format, negative, magnitudeMask(format));
      case NAN_IS_NEGATIVE_ZERO -> magnitudeMask(format) + 1;
      case NONE -> withSign(format, negative, 0);
    };
  }

  private static long withSign(FloatFormat format, boolean negative, long magnitude) {
    boolean signed = negative && (magnitude == 0 ? format.hasNegativeZero() : format.hasSign());
    return signed ? magnitude | 1L << (format.width() - 1) : magnitude;
  }

  private static long magnitudeMask(FloatFormat format) {
    return (1L << (format.exponentBits + format.precision() - 1)) - 1;
  }
}
