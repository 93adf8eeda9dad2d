package org.mlir4j.runtime;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Floats as C's {@code printf} writes them, which Java's formatter does not. */
final class CFormat {
  private static final int DIGITS = 6;

  private CFormat() {}

  /** As {@code %g}: six significant digits, without trailing zeros. */
  static String general(double x) {
    if (!Double.isFinite(x)) {
      return sign(x) + (Double.isNaN(x) ? "nan" : "inf");
    }
    BigDecimal rounded = magnitude(x, DIGITS).stripTrailingZeros();
    int exponent = exponent(rounded);
    return sign(x)
        + (exponent >= -4 && exponent < DIGITS
            ? rounded.toPlainString()
            : rounded.movePointLeft(exponent).toPlainString() + suffix(exponent));
  }

  /**
   * As {@code %e}, but for the infinities and NaNs, which are spelled as by {@code mlir-runner}.
   */
  static String scientific(double x) {
    if (!Double.isFinite(x)) {
      return Double.isNaN(x) ? "nan" : sign(x) + "INF";
    }
    BigDecimal rounded = magnitude(x, DIGITS + 1);
    int exponent = exponent(rounded);
    return sign(x)
        + rounded.movePointLeft(exponent).setScale(DIGITS, RoundingMode.UNNECESSARY).toPlainString()
        + suffix(exponent);
  }

  private static BigDecimal magnitude(double x, int digits) {
    return new BigDecimal(Math.abs(x), new MathContext(digits, RoundingMode.HALF_EVEN));
  }

  private static int exponent(BigDecimal value) {
    return value.precision() - value.scale() - 1;
  }

  private static String suffix(int exponent) {
    return (exponent < 0 ? "e-" : "e+") + (Math.abs(exponent) < 10 ? "0" : "") + Math.abs(exponent);
  }

  private static String sign(double x) {
    return Double.doubleToRawLongBits(x) < 0 ? "-" : "";
  }
}
