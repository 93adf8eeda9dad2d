package org.mlir4j.gpu.math;

/** Logarithms, and the functions that are made of them. */
final class Logarithms {
  /** A positive, finite number as 2ⁿ * (1 + excess), with the second factor between √½ and √2. */
  private record Parts(Real exponent, Real excess) {
    static Parts of(Real x) {
      int lift = x.fraction() + 1;
      Truth isTiny = x.below(Math.scalb(1.0, 1 - x.bias()));
      Whole bits = isTiny.choose(x.times(Math.scalb(1.0, lift)), x).bits();
      Whole exponent = bits.minus(x.of(Math.sqrt(0.5)).bits()).shiftRightSigned(x.fraction());
      return new Parts(
          x.of(exponent.resize(Integer.SIZE, true)).plus(isTiny.choose(x.of(-lift), x.of(0))),
          x.ofBits(bits.minus(exponent.shiftLeft(x.fraction()))).plus(-1));
    }

    /** ln(1 + f) → 2 atanh(s) = f - s * (f - 2s²/3 - 2s⁴/5 - …) with s = f / (2 + f) */
    Real logOfRest() {
      Real s = excess.over(excess.plus(2));
      Real square = s.times(s);
      return s.fma(
          square.fma(square.series(4, 10, i -> 2.0 / (2 * i + 3)), excess.negate()), excess);
    }
  }

  private Logarithms() {}

  /** A logarithm of x as computed for positive, finite numbers, with what it is for the others. */
  private static Real orSpecial(Real x, Real computed) {
    return x.above(0)
        .choose(
            x.isBounded().choose(computed, x),
            x.is(0).choose(x.of(Double.NEGATIVE_INFINITY), x.of(Double.NaN)));
  }

  static Real log(Real x) {
    Parts parts = Parts.of(x);
    return orSpecial(x, Precise.ln2(x).fma(parts.exponent, parts.logOfRest()));
  }

  static Real log2(Real x) {
    Parts parts = Parts.of(x);
    return orSpecial(
        x,
        parts.exponent.plus(
            Precise.of(x, 1.4426950408889634, 2.0355273740931033e-17).scale(parts.logOfRest())));
  }

  static Real log10(Real x) {
    Precise product = precise(x).times(Precise.of(x, 0.4342944819032518, 1.098319650216765e-17));
    return orSpecial(x, product.high().plus(product.low()));
  }

  /**
   * ln x for a positive, finite x, with a dozen more bits: the first two terms of the series are in
   * twice the precision.
   */
  static Precise precise(Real x) {
    Parts parts = Parts.of(x);
    Real f = parts.excess;
    Precise divisor = Precise.sum(x.of(2), f);
    Real inverse = x.of(1).over(divisor.high());
    Real rough = f.times(inverse);
    Real minusRough = rough.negate();
    Precise s =
        new Precise(
            rough, minusRough.fma(divisor.low(), minusRough.fma(divisor.high(), f)).times(inverse));
    Precise square = s.times(s);
    Real z = square.high();
    Precise factor =
        Precise.of(x, 1.0 / 3, 1.850371707708594e-17)
            .plus(Precise.product(z, z.series(5, 11, i -> 1.0 / (2 * i + 5))));
    Precise half = s.plus(square.times(s).times(factor));
    return Precise.ln2(x)
        .times(parts.exponent)
        .plus(new Precise(half.high().times(2), half.low().times(2)));
  }

  /**
   * log1p(x) → ln u + (x - (u - 1)) / u with u = 1 + x, where the second term makes up for the
   * rounding of u
   */
  static Real log1p(Real x) {
    Real u = x.plus(1);
    Parts parts = Parts.of(u);
    return orSpecial(
        u,
        Precise.ln2(x)
            .fma(parts.exponent, parts.logOfRest().plus(x.minus(u.plus(-1)).over(u)))
            .withSignOf(x));
  }

  /** log1p(near), or ln 2x where x is so large that this is the same */
  private static Real inverseHyperbolic(Real x, Real near) {
    Truth isLarge = x.above(0x1p28);
    Real log = log1p(isLarge.choose(x.plus(-1), near));
    return isLarge.choose(log.plus(Math.log(2)), log);
  }

  /** asinh(x) → log1p(x + x² / (1 + √(1 + x²))) */
  static Real asinh(Real x) {
    Real a = x.abs();
    return inverseHyperbolic(a, a.fma(a.over(a.fma(a, x.of(1)).sqrt().plus(1)), a)).withSignOf(x);
  }

  /** acosh(x) → log1p(t + √(t² + 2t)) with t = x - 1 */
  static Real acosh(Real x) {
    Real t = x.plus(-1);
    return x.below(1)
        .choose(x.of(Double.NaN), inverseHyperbolic(x, t.plus(t.fma(t, t.times(2)).sqrt())));
  }

  /** atanh(x) → log1p(2x / (1 - x)) / 2 */
  static Real atanh(Real x) {
    Real a = x.abs();
    return log1p(a.times(2).over(x.of(1).minus(a))).times(0.5).withSignOf(x);
  }
}
