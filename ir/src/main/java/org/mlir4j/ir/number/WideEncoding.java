package org.mlir4j.ir.number;

import java.math.BigInteger;

/**
 * The bits of f80 and f128. Both end in a sign and 15 exponent bits; f80 stores its leading one.
 */
final class WideEncoding {
  private static final int SPECIAL_FIELD = 0x7FFF;

  private WideEncoding() {}

  static boolean isFinite(WideFloat value) {
    int field = field(value);
    // An f80 with an exponent but no leading one is invalid, and counts as a NaN.
    return field != SPECIAL_FIELD
        && (value.format() != FloatFormat.F80 || field == 0 || value.longBits() < 0);
  }

  static boolean isNormal(WideFloat value) {
    return isFinite(value) && field(value) != 0;
  }

  static boolean isInfinite(WideFloat value) {
    return value.equals(infinity(value.format(), value.isNegative()));
  }

  /** The exact value of a finite float. */
  static Dyadic decode(WideFloat value) {
    FloatFormat format = value.format();
    int field = field(value);
    BigInteger stored = value.bits().truncate(storedBits(format)).unsignedValue();
    BigInteger magnitude = field == 0 ? stored : stored.setBit(format.precision() - 1);
    return new Dyadic(
        value.isNegative(), magnitude, Math.max(field, 1) - format.bias - format.precision() + 1);
  }

  static WideFloat round(FloatFormat format, Dyadic value, Rounding rounding) {
    boolean negative = value.negative();
    int precision = format.precision();
    int binade = Math.max(value.top(), format.minExponent());
    BigInteger kept = value.roundToUnit(binade - precision + 1, rounding).magnitude();
    if (kept.bitLength() < precision) {
      return pack(format, negative, 0, kept);
    }
    int carry = kept.bitLength() - precision;
    if (binade + carry > format.maxExponent()) {
      return rounding.overflows(negative) ? infinity(format, negative) : largest(format, negative);
    }
    return pack(format, negative, binade + carry + format.bias, kept.shiftRight(carry));
  }

  static WideFloat largest(FloatFormat format, boolean negative) {
    return pack(
        format, negative, SPECIAL_FIELD - 1, WideInt.allOnes(format.precision()).unsignedValue());
  }

  static WideFloat infinity(FloatFormat format, boolean negative) {
    return special(format, negative, BigInteger.ZERO);
  }

  /** The quiet NaN with the sign, and the leading payload bits, of a NaN of any format. */
  static WideFloat nan(FloatFormat format, WideFloat source) {
    WideFloat from =
        source.format().isNarrow() ? WideFloat.of(FloatFormat.F64, source.doubleValue()) : source;
    return special(format, from.isNegative(), payload(from, format.precision()));
  }

  /** The quiet double NaN with the sign, and the leading payload bits, of a wide one. */
  static double nanAsDouble(WideFloat nan) {
    double infinity = nan.isNegative() ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    return Double.longBitsToDouble(
        Double.doubleToRawLongBits(infinity) | payload(nan, Double.PRECISION).longValue());
  }

  private static BigInteger payload(WideFloat nan, int newPrecision) {
    int precision = nan.format().precision();
    return nan.bits()
        .truncate(precision - 1)
        .unsignedValue()
        .shiftLeft(newPrecision - precision)
        .setBit(newPrecision - 2);
  }

  private static WideFloat special(FloatFormat format, boolean negative, BigInteger payload) {
    return pack(format, negative, SPECIAL_FIELD, payload.setBit(format.precision() - 1));
  }

  private static WideFloat pack(
      FloatFormat format, boolean negative, int field, BigInteger significand) {
    int stored = storedBits(format);
    BigInteger head =
        BigInteger.valueOf(negative ? field + SPECIAL_FIELD + 1 : field).shiftLeft(stored);
    return WideFloat.ofBits(
        format, WideInt.of(format.width(), head.or(significand.clearBit(stored))));
  }

  private static int field(WideFloat value) {
    return (int) (value.highBits() >>> (storedBits(value.format()) - Long.SIZE)) & SPECIAL_FIELD;
  }

  private static int storedBits(FloatFormat format) {
    return format.width() - format.exponentBits - 1;
  }
}
