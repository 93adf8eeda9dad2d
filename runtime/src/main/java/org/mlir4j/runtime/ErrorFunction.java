package org.mlir4j.runtime;

/**
 * Approximations of erf, as minimax polynomials with the lowest power first. Below 1, {@code erf x
 * = x + x near(x²)}; from there on, {@code erf x = 1 - exp(far(min(x, end) - 1))}.
 */
public final class ErrorFunction {
  /** For floats. */
  public static final ErrorFunction SINGLE =
      new ErrorFunction(
          new double[] {
            0.12837916591289372,
            -0.37612627129739756,
            0.11283600103190057,
            -0.02685444146061275,
            0.005189529279783641,
            -0.0008020787270364434,
            7.888939100515247e-05
          },
          new double[] {
            -1.8496056082550119,
            -2.638958541439034,
            -0.8432268422261816,
            -0.041026363067804265,
            0.009026585776200404,
            -0.0011506604676781264
          },
          4);

  /** For doubles. */
  public static final ErrorFunction DOUBLE =
      new ErrorFunction(
          new double[] {
            0.12837916709551256,
            -0.3761263890318355,
            0.11283791670945248,
            -0.026866170643275507,
            0.005223977607418071,
            -0.0008548325989456212,
            0.00012055295313783857,
            -1.492474454269931e-05,
            1.6447516280515206e-06,
            -1.6209165834621563e-07,
            1.3722935101555977e-08,
            -7.801116108671982e-10
          },
          new double[] {
            -1.8496055099332485,
            -2.6389675142347255,
            -0.8431072563621733,
            -0.04156109796694147,
            0.010033824552899872,
            -0.0019778972340138315,
            0.00023730017199712956,
            2.634135313116187e-05,
            -2.728652407732347e-05,
            9.793699117057483e-06,
            -2.256370012629546e-06,
            2.9740886621067856e-07,
            7.794220773782164e-09,
            -1.382372173511369e-08,
            3.1971043430987418e-09,
            -3.624500774500425e-10,
            1.739498216831307e-11
          },
          6);

  private final double[] near;
  private final double[] far;
  private final double end;

  private ErrorFunction(double[] near, double[] far, double end) {
    this.near = near;
    this.far = far;
    this.end = end;
  }

  /** The coefficients below 1. */
  public double[] near() {
    return near.clone();
  }

  /** The coefficients from 1 on. */
  public double[] far() {
    return far.clone();
  }

  /** Where the result has reached 1. */
  public double end() {
    return end;
  }

  double apply(double x) {
    double size = Math.abs(x);
    return size < 1
        ? x + x * polynomial(near, x * x)
        : Math.copySign(1 - Math.exp(polynomial(far, Math.min(size, end) - 1)), x);
  }

  private static double polynomial(double[] coefficients, double x) {
    double sum = 0;
    for (int power = coefficients.length - 1; power >= 0; power--) {
      sum = sum * x + coefficients[power];
    }
    return sum;
  }
}
