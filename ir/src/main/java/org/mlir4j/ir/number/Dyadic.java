package org.mlir4j.ir.number;

import java.math.BigInteger;

/** The exact number {@code ±magnitude * 2^exponent}: float arithmetic before it is rounded. */
record Dyadic(boolean negative, BigInteger magnitude, int exponent) {
  /** Enough bits of a quotient to round it rightly to any format. */
  private static final int QUOTIENT_BITS = 120;

  /** A finite double. */
  static Dyadic of(double value) {
    return new Dyadic(
        Double.doubleToRawLongBits(value) < 0,
        BigInteger.valueOf(NarrowEncoding.significand(value)),
        NarrowEncoding.exponent(value));
  }

  static Dyadic of(BigInteger value) {
    return new Dyadic(value.signum() < 0, value.abs(), 0);
  }

  /** The exponent of the leading bit. */
  int top() {
    return exponent + magnitude.bitLength() - 1;
  }

  int signum() {
    return negative ? -magnitude.signum() : magnitude.signum();
  }

  Dyadic negate() {
    return new Dyadic(!negative, magnitude, exponent);
  }

  Dyadic add(Dyadic b) {
    int unit = Math.min(exponent, b.exponent);
    BigInteger sum = inUnits(unit).add(b.inUnits(unit));
    return new Dyadic(sum.signum() < 0 || (negative && b.negative), sum.abs(), unit);
  }

  Dyadic mul(Dyadic b) {
    return new Dyadic(
        negative != b.negative, magnitude.multiply(b.magnitude), exponent + b.exponent);
  }

  /** The quotient, with its last bit set if it is inexact, so that it rounds as the exact one. */
  Dyadic div(Dyadic b) {
    int shift = Math.max(0, QUOTIENT_BITS + b.magnitude.bitLength() - magnitude.bitLength());
    BigInteger[] parts = magnitude.shiftLeft(shift).divideAndRemainder(b.magnitude);
    return new Dyadic(
        negative != b.negative,
        parts[1].signum() == 0 ? parts[0] : parts[0].setBit(0),
        exponent - shift - b.exponent);
  }

  Dyadic remainder(Dyadic b) {
    int unit = Math.min(exponent, b.exponent);
    return new Dyadic(negative, inUnits(unit).remainder(b.inUnits(unit)).abs(), unit);
  }

  /** The signed count of 2^unit in this value, rounded toward zero. */
  BigInteger inUnits(int unit) {
    BigInteger count = magnitude.shiftLeft(exponent - unit);
    return negative ? count.negate() : count;
  }

  /** This value rounded to a multiple of 2^unit, with that exponent. */
  Dyadic roundToUnit(int unit, Rounding rounding) {
    int dropped = unit - exponent;
    BigInteger kept = magnitude.shiftRight(dropped);
    boolean grows =
        dropped > 0
            && magnitude.signum() != 0
            && rounding.increments(
                negative,
                kept.testBit(0),
                magnitude.testBit(dropped - 1),
                magnitude.getLowestSetBit() < dropped - 1);
    return new Dyadic(negative, grows ? kept.add(BigInteger.ONE) : kept, unit);
  }

  WideFloat round(FloatFormat format, Rounding rounding) {
    if (!format.isNarrow()) {
      return WideEncoding.round(format, this, rounding);
    }
    int dropped = Math.max(0, magnitude.bitLength() - 62);
    long sticky = dropped > 0 && magnitude.getLowestSetBit() < dropped ? 1 : 0;
    long significand = magnitude.shiftRight(dropped).longValue() | sticky;
    return WideFloat.ofBits(
        format, NarrowEncoding.round(format, negative, significand, exponent + dropped, rounding));
  }

  WideFloat round(FloatFormat format) {
    return round(format, Rounding.NEAREST_EVEN);
  }
}
