package org.mlir4j.runtime;

/** The functions of C's math library that {@link Math} lacks or defines differently. */
public final class FloatMath {
  private static final double LN_2 = Math.log(2);
  private static final double SQRT_PI = Math.sqrt(Math.PI);

  /** Above this, {@code x * x + 1} rounds to {@code x * x}. */
  private static final double HUGE = 0x1p28;

  /** From here on, erfc is a continued fraction. */
  private static final double ERFC_FRACTION_START = 1.5;

  private FloatMath() {}

  public static double pow(double x, double y) {
    return x == 1 || (x == -1 && Double.isInfinite(y)) ? 1 : Math.pow(x, y);
  }

  /** A whole power, whose sign is right even where a double cannot hold the exponent. */
  public static double powi(double x, long n) {
    double magnitude = pow(Math.abs(x), (double) n);
    return (n & 1) == 0 ? magnitude : Math.copySign(magnitude, x);
  }

  public static double exp2(double x) {
    return Math.pow(2, x);
  }

  /** Exact at powers of two. */
  public static double log2(double x) {
    if (!(x > 0) || Double.isInfinite(x)) {
      return Math.log(x);
    }
    if (x < Double.MIN_NORMAL) {
      return log2(x * 0x1p54) - 54;
    }
    int exponent = x > 0.5 && x < 1 ? 0 : Math.getExponent(x);
    return exponent + Math.log(Math.scalb(x, -exponent)) / LN_2;
  }

  public static double trunc(double x) {
    return x < 0 ? Math.ceil(x) : Math.floor(x);
  }

  /** To the nearest integer, with ties away from zero. */
  public static double round(double x) {
    double whole = trunc(x);
    return Math.abs(x - whole) >= 0.5 ? whole + Math.signum(x) : whole;
  }

  public static double asinh(double x) {
    double a = Math.abs(x);
    return Math.copySign(
        a > HUGE ? Math.log(a) + LN_2 : Math.log1p(a + a * a / (1 + Math.sqrt(1 + a * a))), x);
  }

  public static double acosh(double x) {
    if (x < 1) {
      return Double.NaN;
    }
    double t = x - 1;
    return x > HUGE ? Math.log(x) + LN_2 : Math.log1p(t + Math.sqrt(2 * t + t * t));
  }

  public static double atanh(double x) {
    double a = Math.abs(x);
    return a > 1 ? Double.NaN : Math.copySign(0.5 * Math.log1p(2 * a / (1 - a)), x);
  }

  public static double erf(double x) {
    return ErrorFunction.DOUBLE.apply(x);
  }

  public static double erfc(double x) {
    if (x < ERFC_FRACTION_START) {
      return 1 - erf(x);
    }
    if (x > HUGE) {
      return 0;
    }
    // erfc x = exp(-x²) / √π / (x + (1/2) / (x + (2/2) / (x + ...)))
    double fraction = x;
    for (int n = 12 + (int) (220 / (x * x)); n > 0; n--) {
      fraction = x + 0.5 * n / fraction;
    }
    double square = x * x;
    return Math.exp(-square) * (1 - Math.fma(x, x, -square)) / (SQRT_PI * fraction);
  }

  /** The larger operand that is not a NaN. */
  public static double maxNum(double a, double b) {
    return Double.isNaN(a) ? b : Double.isNaN(b) ? a : Math.max(a, b);
  }

  /** The smaller operand that is not a NaN. */
  public static double minNum(double a, double b) {
    return Double.isNaN(a) ? b : Double.isNaN(b) ? a : Math.min(a, b);
  }
}
