package org.mlir4j.ir.number;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/**
 * An immutable float of any {@link FloatFormat}. Two are equal when their formats and bits are; use
 * {@link #compare} for numeric order.
 *
 * <p>Arithmetic is that of IEEE 754, rounded to nearest even, and the same on every processor: a
 * NaN operand passes through (the first, made quiet), and an invalid operation gives {@link #nan}.
 * Operands of different formats throw {@link IllegalArgumentException}.
 *
 * <p>A format that lacks a result holds a stand-in: for an infinity, its NaN or else its largest
 * value; for a NaN, zero; for zero, its smallest value; for a negative value, the magnitude.
 */
public final class WideFloat {
  /** How two values compare. */
  public enum Order {
    LESS,
    EQUAL,
    GREATER,
    UNORDERED
  }

  private final FloatFormat format;
  private final long low;
  private final long high;

  private WideFloat(FloatFormat format, long low, long high) {
    this.format = format;
    this.low = low;
    this.high = high;
  }

  /** The nearest value of the format. */
  public static WideFloat of(FloatFormat format, double value) {
    return of(format, value, Rounding.NEAREST_EVEN);
  }

  private static WideFloat of(FloatFormat format, double value, Rounding rounding) {
    if (format.isNarrow()) {
      return new WideFloat(format, NarrowEncoding.encode(format, value, rounding), 0);
    }
    if (Double.isNaN(value)) {
      return WideEncoding.nan(format, of(FloatFormat.F64, value));
    }
    return Double.isInfinite(value)
        ? WideEncoding.infinity(format, value < 0)
        : Dyadic.of(value).round(format);
  }

  /** The value with these bits, truncated or zero-extended to the format's width. */
  public static WideFloat ofBits(FloatFormat format, WideInt bits) {
    if (format.isNarrow()) {
      return ofBits(format, bits.unsignedLongValue());
    }
    WideInt all = bits.resize(format.width(), false);
    return new WideFloat(format, all.longValue(), all.shiftRightUnsigned(Long.SIZE).longValue());
  }

  /** The value with these bits, truncated or zero-extended to the format's width. */
  public static WideFloat ofBits(FloatFormat format, long bits) {
    int width = format.width();
    return new WideFloat(format, width < Long.SIZE ? bits & ((1L << width) - 1) : bits, 0);
  }

  public static WideFloat zero(FloatFormat format, boolean negative) {
    return of(format, negative ? -0.0 : 0.0);
  }

  public static WideFloat infinity(FloatFormat format, boolean negative) {
    return of(format, negative ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY);
  }

  /** The finite value of greatest magnitude. */
  public static WideFloat largest(FloatFormat format, boolean negative) {
    return format.isNarrow()
        ? ofBits(format, NarrowEncoding.largest(format)).withSign(negative)
        : WideEncoding.largest(format, negative);
  }

  /** The quiet NaN with no sign or payload. */
  public static WideFloat nan(FloatFormat format) {
    return of(format, Double.NaN);
  }

  /** The nearest value to an integer. */
  public static WideFloat fromInteger(FloatFormat format, WideInt value, boolean signed) {
    if ((signed ? value.significantBits() : value.activeBits()) <= Double.PRECISION) {
      return of(format, (double) (signed ? value.longValue() : value.unsignedLongValue()));
    }
    return Dyadic.of(value.value(signed)).round(format);
  }

  public FloatFormat format() {
    return format;
  }

  public WideInt bits() {
    int width = format.width();
    return format.isNarrow()
        ? WideInt.of(width, low)
        : WideInt.of(width, high).shiftLeft(Long.SIZE).or(WideInt.ofUnsigned(width, low));
  }

  /** The low 64 bits, zero-extended if there are fewer. */
  public long longBits() {
    return low;
  }

  long highBits() {
    return high;
  }

  /** The nearest double, which is exact for all but f80 and f128. */
  public double doubleValue() {
    if (format.isNarrow()) {
      return NarrowEncoding.decode(format, low);
    }
    if (isNaN()) {
      return WideEncoding.nanAsDouble(this);
    }
    return isFinite() ? exact().round(FloatFormat.F64).doubleValue() : kind();
  }

  public boolean isZero() {
    return format.isNarrow() ? doubleValue() == 0 : low == 0 && (high & ~signBit()) == 0;
  }

  public boolean isPositiveZero() {
    return isZero() && !isNegative();
  }

  public boolean isNegativeZero() {
    return isZero() && isNegative();
  }

  public boolean isNaN() {
    return format.isNarrow() ? Double.isNaN(doubleValue()) : !isFinite() && !isInfinite();
  }

  public boolean isInfinite() {
    return format.isNarrow() ? Double.isInfinite(doubleValue()) : WideEncoding.isInfinite(this);
  }

  public boolean isFinite() {
    return format.isNarrow() ? Double.isFinite(doubleValue()) : WideEncoding.isFinite(this);
  }

  /** Whether this is finite, and neither zero nor subnormal. */
  public boolean isNormal() {
    return format.isNarrow()
        ? isFinite() && Math.getExponent(doubleValue()) >= format.minExponent()
        : WideEncoding.isNormal(this);
  }

  /** Whether the sign bit is set, as it can be in a zero or a NaN. */
  public boolean isNegative() {
    return format.hasSign() && ((format.isNarrow() ? low : high) & signBit()) != 0;
  }

  public boolean isOne() {
    return equals(of(format, 1));
  }

  public WideFloat add(WideFloat b) {
    return needsExact(b)
        ? exact().add(b.exact()).round(format)
        : result(standIn() + b.standIn(), b);
  }

  public WideFloat sub(WideFloat b) {
    return needsExact(b)
        ? exact().add(b.exact().negate()).round(format)
        : result(standIn() - b.standIn(), b);
  }

  public WideFloat mul(WideFloat b) {
    return needsExact(b)
        ? exact().mul(b.exact()).round(format)
        : result(standIn() * b.standIn(), b);
  }

  public WideFloat div(WideFloat b) {
    return needsExact(b) && !b.isZero()
        ? exact().div(b.exact()).round(format)
        : result(standIn() / b.standIn(), b);
  }

  /** C's {@code fmod}: the exact remainder of the quotient rounded toward zero. */
  public WideFloat remainder(WideFloat b) {
    if (needsExact(b) && !b.isZero()) {
      return exact().remainder(b.exact()).round(format);
    }
    return isFinite() && b.isInfinite() ? this : result(standIn() % b.standIn(), b);
  }

  /** {@code this * b + c}, rounded once. */
  public WideFloat fma(WideFloat b, WideFloat c) {
    requireSameFormat(b);
    requireSameFormat(c);
    if (!isFinite() || !b.isFinite() || !c.isFinite()) {
      return result(kind() * b.kind() + c.kind(), b.isNaN() ? b : c);
    }
    return switch (format) {
      case F32 ->
          of(
              format,
              Math.fma((float) doubleValue(), (float) b.doubleValue(), (float) c.doubleValue()));
      case F64 -> of(format, Math.fma(doubleValue(), b.doubleValue(), c.doubleValue()));
      default -> exact().mul(b.exact()).add(c.exact()).round(format);
    };
  }

  public WideFloat negate() {
    // Where the bits of negative zero are the NaN, neither it nor zero has an opposite.
    if (!format.hasSign() || (!format.hasNegativeZero() && (low & ~signBit()) == 0)) {
      return this;
    }
    return format.isNarrow()
        ? new WideFloat(format, low ^ signBit(), 0)
        : new WideFloat(format, low, high ^ signBit());
  }

  public WideFloat abs() {
    return withSign(false);
  }

  /** This magnitude, with the sign of the argument. */
  public WideFloat copySign(WideFloat sign) {
    return withSign(sign.isNegative());
  }

  /** The lesser value, counting -0 below +0; a NaN if either is one. */
  public WideFloat minimum(WideFloat b) {
    return switch (compare(b)) {
      case LESS -> this;
      case GREATER -> b;
      case EQUAL -> isNegative() ? this : b;
      case UNORDERED -> result(Double.NaN, b);
    };
  }

  /** The greater value, counting -0 below +0; a NaN if either is one. */
  public WideFloat maximum(WideFloat b) {
    return switch (compare(b)) {
      case LESS -> b;
      case GREATER -> this;
      case EQUAL -> isNegative() ? b : this;
      case UNORDERED -> result(Double.NaN, b);
    };
  }

  /** As {@link #minimum}, but a NaN gives way to the other operand. */
  public WideFloat minNum(WideFloat b) {
    return isNaN() ? b : b.isNaN() ? this : minimum(b);
  }

  /** As {@link #maximum}, but a NaN gives way to the other operand. */
  public WideFloat maxNum(WideFloat b) {
    return isNaN() ? b : b.isNaN() ? this : maximum(b);
  }

  /** The integer next to this value in the given direction, with this value's sign. */
  public WideFloat roundToIntegral(Rounding rounding) {
    if (!isFinite()) {
      return quiet();
    }
    if (!format.isNarrow()) {
      return exact().roundToUnit(0, rounding).round(format);
    }
    double value = doubleValue();
    double whole = Math.floor(Math.abs(value));
    double rest = Math.abs(value) - whole;
    boolean grows =
        rest != 0
            && rounding.increments(value < 0, ((long) whole & 1) != 0, rest >= 0.5, rest != 0.5);
    return of(format, Math.copySign(grows ? whole + 1 : whole, value));
  }

  /** The numeric order: the two zeros are equal, and a NaN is unordered with everything. */
  public Order compare(WideFloat b) {
    boolean exact = needsExact(b);
    double x = exact ? exact().add(b.exact().negate()).signum() : standIn();
    double y = exact ? 0 : b.standIn();
    return x < y ? Order.LESS : x > y ? Order.GREATER : x == y ? Order.EQUAL : Order.UNORDERED;
  }

  /** The nearest value of another format. */
  public WideFloat convert(FloatFormat target) {
    return convert(target, Rounding.NEAREST_EVEN);
  }

  /** This value rounded to another format. A NaN keeps what fits of its payload, and is quiet. */
  public WideFloat convert(FloatFormat target, Rounding rounding) {
    if (target == format) {
      return this;
    }
    if (!format.isNarrow() && isFinite()) {
      return exact().round(target, rounding);
    }
    return !target.isNarrow() && isNaN()
        ? WideEncoding.nan(target, this)
        : of(target, doubleValue(), rounding);
  }

  /** The same value in another format, or null if a digit, sign or NaN payload would be lost. */
  public @Nullable WideFloat convertExactly(FloatFormat target) {
    WideFloat converted = convert(target);
    FloatFormat common =
        format.isNarrow() && target.isNarrow() ? FloatFormat.F64 : FloatFormat.F128;
    boolean same =
        isNaN()
            ? converted.isNaN() && converted.convert(format).quiet().equals(quiet())
            : converted.convert(common).equals(convert(common));
    return same ? converted : null;
  }

  /** This value rounded toward zero, or null if it is not finite or is out of range. */
  public @Nullable WideInt toInteger(int width, boolean signed) {
    if (!isFinite()) {
      return null;
    }
    boolean fitsLong = format.isNarrow() && Math.abs(doubleValue()) < 0x1p63;
    WideInt whole =
        fitsLong
            ? WideInt.of(Long.SIZE, (long) doubleValue())
            : WideInt.of(format.maxExponent() + 2, exact().inUnits(0));
    boolean fits =
        signed
            ? whole.significantBits() <= width
            : !whole.isNegative() && whole.activeBits() <= width;
    return fits || whole.isZero() ? whole.resize(width, true) : null;
  }

  /** The literal, as MLIR text has it. */
  @Override
  public String toString() {
    byte[] text = new byte[FloatText.MAX_LENGTH];
    return new String(text, 0, FloatText.print(this, text, 0), UTF_8);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof WideFloat b && format == b.format && low == b.low && high == b.high;
  }

  @Override
  public int hashCode() {
    return 31 * Long.hashCode(31 * high + low) + format.width();
  }

  /** The value of a finite float. */
  Dyadic exact() {
    return format.isNarrow() ? Dyadic.of(doubleValue()) : WideEncoding.decode(this);
  }

  /** Whether an operation on the two is beyond what {@link #standIn} can compute. */
  private boolean needsExact(WideFloat b) {
    requireSameFormat(b);
    return !format.isNarrow() && isFinite() && b.isFinite();
  }

  /**
   * A double to compute with. A double has over twice the precision of every narrower format, so
   * rounding a sum, product or quotient to it first never changes the final rounding.
   */
  private double standIn() {
    return format.isNarrow() ? doubleValue() : kind();
  }

  /** A NaN, or 0, 1 or infinity with this sign: all that matters beside a non-finite operand. */
  private double kind() {
    double magnitude =
        isFinite() ? (isZero() ? 0 : 1) : isNaN() ? Double.NaN : Double.POSITIVE_INFINITY;
    return isNegative() ? -magnitude : magnitude;
  }

  /**
   * Rounds what the processor computed, but picks the NaN here, since processors differ in that.
   */
  private WideFloat result(double value, WideFloat b) {
    if (!Double.isNaN(value)) {
      return of(format, value);
    }
    return isNaN() ? quiet() : b.isNaN() ? b.quiet() : nan(format);
  }

  private WideFloat quiet() {
    if (!isNaN()) {
      return this;
    }
    return format.isNarrow() ? of(format, doubleValue()) : WideEncoding.nan(format, this);
  }

  private WideFloat withSign(boolean negative) {
    return isNegative() == negative ? this : negate();
  }

  /** The sign's place in the word that holds it. */
  private long signBit() {
    return 1L << ((format.width() - 1) % Long.SIZE);
  }

  private void requireSameFormat(WideFloat b) {
    if (format != b.format) {
      throw new IllegalArgumentException(
          "operands have formats " + format.keyword() + " and " + b.format.keyword());
    }
  }
}
