package org.mlir4j.ir.number;

/** The layout of each builtin float type. */
public enum FloatFormat {
  F4E2M1FN("f4E2M1FN", 4, 2, 2, 1, Specials.NONE),
  F6E2M3FN("f6E2M3FN", 6, 2, 4, 1, Specials.NONE),
  F6E3M2FN("f6E3M2FN", 6, 3, 3, 3, Specials.NONE),
  F8E5M2("f8E5M2", 8, 5, 3, 15, Specials.IEEE),
  F8E4M3("f8E4M3", 8, 4, 4, 7, Specials.IEEE),
  F8E4M3FN("f8E4M3FN", 8, 4, 4, 7, Specials.NAN_IS_ALL_ONES),
  F8E5M2FNUZ("f8E5M2FNUZ", 8, 5, 3, 16, Specials.NAN_IS_NEGATIVE_ZERO),
  F8E4M3FNUZ("f8E4M3FNUZ", 8, 4, 4, 8, Specials.NAN_IS_NEGATIVE_ZERO),
  F8E4M3B11FNUZ("f8E4M3B11FNUZ", 8, 4, 4, 11, Specials.NAN_IS_NEGATIVE_ZERO),
  F8E3M4("f8E3M4", 8, 3, 5, 3, Specials.IEEE),
  F8E8M0FNU("f8E8M0FNU", 8, 8, 1, 127, Specials.NAN_IS_ALL_ONES),
  BF16("bf16", 16, 8, 8, 127, Specials.IEEE),
  F16("f16", 16, 5, 11, 15, Specials.IEEE),
  TF32("tf32", 19, 8, 11, 127, Specials.IEEE),
  F32("f32", 32, 8, 24, 127, Specials.IEEE),
  F64("f64", 64, 11, 53, 1023, Specials.IEEE),
  F80("f80", 80, 15, 64, 16383, Specials.IEEE),
  F128("f128", 128, 15, 113, 16383, Specials.IEEE);

  /** Which bit patterns are not finite numbers. */
  enum Specials {
    NONE,
    IEEE,
    NAN_IS_ALL_ONES,
    NAN_IS_NEGATIVE_ZERO
  }

  private final String keyword;
  private final int width;
  private final int precision;
  final int exponentBits;
  final int bias;
  final Specials specials;

  FloatFormat(
      String keyword, int width, int exponentBits, int precision, int bias, Specials specials) {
    this.keyword = keyword;
    this.width = width;
    this.exponentBits = exponentBits;
    this.precision = precision;
    this.bias = bias;
    this.specials = specials;
  }

  /** The type's name in MLIR text. */
  public String keyword() {
    return keyword;
  }

  /** The number of bits in a value. */
  public int width() {
    return width;
  }

  /** The number of significand bits, counting the leading one. */
  public int precision() {
    return precision;
  }

  /** The binary exponent of the smallest normal value. */
  public int minExponent() {
    return hasZero() ? 1 - bias : -bias;
  }

  /** The binary exponent of the largest finite value. */
  public int maxExponent() {
    return (1 << exponentBits) - bias - (hasInfinity() || precision == 1 ? 2 : 1);
  }

  public boolean hasInfinity() {
    return specials == Specials.IEEE;
  }

  public boolean hasNaN() {
    return specials != Specials.NONE;
  }

  public boolean hasZero() {
    return precision > 1;
  }

  public boolean hasNegativeZero() {
    return hasZero() && specials != Specials.NAN_IS_NEGATIVE_ZERO;
  }

  public boolean hasSign() {
    return width > exponentBits;
  }

  /** Whether the bits fit a long, in which case every value is also a double. */
  boolean isNarrow() {
    return width <= Long.SIZE;
  }
}
