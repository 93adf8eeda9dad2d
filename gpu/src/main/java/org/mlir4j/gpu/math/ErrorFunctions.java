package org.mlir4j.gpu.math;

/** The error function and its complement. */
final class ErrorFunctions {
  // (1 + 2x) exp(x²) erfc(x) as a polynomial in (x - k) / (x + k), which interpolates it at
  // Chebyshev's nodes. For f32, k is 2 and x is up to 10.1; for f64, k is 4 and x is up to 27.3.
  private static final double[] SINGLE = {
    1.27697839,
    -0.0927639169,
    -0.166031297,
    0.164053647,
    -0.0542057217,
    -0.00804796596,
    0.00863949147,
    0.0012824425,
    -0.00125137481,
    -0.000373059068,
    2.16677893e-05
  };
  private static final double[] DOUBLE = {
    1.2329951186255526,
    -0.13962111684056286,
    0.015379652102621091,
    0.0680970542547336,
    -0.10103906603637362,
    0.09373283499690535,
    -0.0663303658110103,
    0.03716751556105671,
    -0.016197734065502876,
    0.005031969765051122,
    -0.0007577732963739462,
    -0.00019925553476007838,
    0.0001506220523230599,
    -2.4403160497192634e-05,
    -1.1224293594679385e-05,
    5.718067004785881e-06,
    3.006053020270926e-07,
    -8.356886054802244e-07,
    6.326381936013845e-08,
    1.1597564919712835e-07,
    -7.796210935750394e-09,
    -1.3952812123042382e-08,
    -1.907388627007971e-09
  };

  private ErrorFunctions() {}

  /** erfc(x) for x ≥ 0 */
  private static Real tail(Real magnitude) {
    Real x = magnitude.atMost(magnitude.isSingle() ? 10.25 : 27.3);
    double[] table = x.isSingle() ? SINGLE : DOUBLE;
    double k = x.isSingle() ? 2 : 4;
    Real scaled =
        x.plus(-k).over(x.plus(k)).polynomial(table.length, i -> table[i]).over(x.fma(2, x.of(1)));
    Precise square = Precise.product(x, x.negate());
    Exponentials.Parts parts = Exponentials.split(square.high(), square.low());
    return parts.excess().fma(scaled, scaled).scale(parts.exponent());
  }

  /** erf(x) → 2/√π · Σ (-1)ⁿ x²ⁿ⁺¹ / (n! (2n + 1)) near zero, and 1 - erfc(x) elsewhere */
  static Real erf(Real x) {
    Real a = x.abs();
    Real series =
        a.times(a)
            .series(
                9,
                17,
                n ->
                    2 / Math.sqrt(Math.PI) * Real.sign(n) / (Real.factorial(n) * (2 * n + 1))
                        - (n == 0 ? 1 : 0));
    return a.below(0.85).choose(a.fma(series, a), x.of(1).minus(tail(a))).withSignOf(x);
  }

  static Real erfc(Real x) {
    Real tail = tail(x.abs());
    return x.is(0).choose(x.of(1), x.below(0).choose(x.of(2).minus(tail), tail));
  }
}
