package org.mlir4j.dialects.math;

import java.math.BigDecimal;
import java.math.MathContext;

/**
 * The functions that {@link StrictMath} lacks, for folding, which must give the same bits on every
 * machine. The runtime has faster ones, built on {@link Math}. Each gives a NaN where it does not
 * work out a value.
 */
final class SpecialFunctions {
  private SpecialFunctions() {}

  private static final double LN_2 = StrictMath.log(2);

  /** From here on, adding one to a square changes nothing. */
  private static final double LARGE = 0x1p28;

  /** From here on, erf rounds to one. */
  private static final double ERF_SATURATES = 6;

  /** Enough for the cancellation in the series, and then in one minus its sum. */
  private static final MathContext DIGITS = new MathContext(55);

  private static final BigDecimal TWO_OVER_ROOT_PI =
      BigDecimal.TWO.divide(
          new BigDecimal("3.141592653589793238462643383279502884197169399375105820974944")
              .sqrt(DIGITS),
          DIGITS);

  static double log2(double x) {
    int exponent = x >= 0.5 && x < 2 ? 0 : Math.getExponent(x);
    return x == 0.5 ? -1 : exponent + StrictMath.log(Math.scalb(x, -exponent)) / LN_2;
  }

  static double asinh(double x) {
    double a = Math.abs(x);
    return Math.copySign(
        a >= LARGE
            ? StrictMath.log(a) + LN_2
            : StrictMath.log1p(a + a * a / (1 + StrictMath.hypot(1, a))),
        x);
  }

  static double acosh(double x) {
    if (x < 1) {
      return Double.NaN;
    }
    return x >= LARGE
        ? StrictMath.log(x) + LN_2
        : StrictMath.log1p(x - 1 + Math.sqrt((x - 1) * (x + 1)));
  }

  static double atanh(double x) {
    return (StrictMath.log1p(x) - StrictMath.log1p(-x)) / 2;
  }

  static double erf(double x) {
    return x != 0 && Math.abs(x) < ERF_SATURATES ? erfSeries(x).doubleValue() : Math.signum(x);
  }

  static double erfc(double x) {
    if (Math.abs(x) < ERF_SATURATES) {
      return BigDecimal.ONE.subtract(erfSeries(x), DIGITS).doubleValue();
    }
    return x < 0 ? 2 : x == Double.POSITIVE_INFINITY ? 0 : Double.NaN;
  }

  /** 2/√π · Σ (-1)ⁿ x²ⁿ⁺¹ / (n! (2n + 1)) */
  private static BigDecimal erfSeries(double x) {
    BigDecimal power = new BigDecimal(x, DIGITS);
    BigDecimal step = power.multiply(power, DIGITS).negate();
    BigDecimal sum = power;
    BigDecimal before = BigDecimal.ZERO;
    for (int n = 1; sum.compareTo(before) != 0; n++) {
      power = power.multiply(step).divide(BigDecimal.valueOf(n), DIGITS);
      before = sum;
      sum = sum.add(power.divide(BigDecimal.valueOf(2L * n + 1), DIGITS), DIGITS);
    }
    return sum.multiply(TWO_OVER_ROOT_PI, DIGITS);
  }
}
