package org.mlir4j.gpu.math;

import org.jspecify.annotations.Nullable;

/** The exponential function and those that are made of it. */
final class Exponentials {
  /** eˣ as 2ⁿ * (1 + excess) */
  record Parts(Whole exponent, Real excess) {
    /** The value, times a small power of two. */
    Real join(int power) {
      return excess.plus(1).scale(power == 0 ? exponent : exponent.plus(power));
    }

    /** eˣ - 1, where 2ⁿ is a normal number */
    Real lessOne() {
      Real power = excess.twoTo(exponent);
      return power.fma(excess, power.plus(-1));
    }
  }

  private Exponentials() {}

  /** Beyond this magnitude eˣ is zero or infinite. */
  static double limit(Real like) {
    return like.isSingle() ? 110 : 750;
  }

  /** A sum with this has no fraction, and holds a small integer in its low bits. */
  private static Real rounder(Real like) {
    return like.of(Math.scalb(1.5, like.fraction()));
  }

  /**
   * eˣ⁺ᵗ for an x within the limit and a tiny t: n = round(x / ln 2), and a series in x - n ln 2
   */
  static Parts split(Real x, @Nullable Real tail) {
    Real rounder = rounder(x);
    Real shifted = x.fma(1 / Math.log(2), rounder);
    Real minusN = rounder.minus(shifted);
    Precise ln2 = Precise.ln2(x);
    Real rest = minusN.fma(ln2.high(), x);
    rest = tail == null ? minusN.fma(ln2.low(), rest) : rest.plus(minusN.fma(ln2.low(), tail));
    return new Parts(shifted.bits().minus(rounder.bits()), excess(rest));
  }

  /** eʳ - 1 for |r| ≤ ln 2 / 2 */
  private static Real excess(Real r) {
    return r.times(r).fma(r.series(6, 12, i -> 1 / Real.factorial(i + 2)), r);
  }

  private static Real clamp(Real x, double limit) {
    return x.atMost(limit).atLeast(-limit);
  }

  static Real exp(Real x) {
    return split(clamp(x, limit(x)), null).join(0);
  }

  /** eˣ, whose low part counts only within the limit */
  static Parts split(Precise x) {
    Real high = x.high();
    return split(
        clamp(high, limit(high)), high.abs().below(limit(high)).choose(x.low(), high.of(0)));
  }

  static Real exp2(Real x) {
    Real bounded = clamp(x, 1.5 * limit(x));
    Real rounder = rounder(x);
    Real shifted = bounded.plus(rounder);
    return new Parts(
            shifted.bits().minus(rounder.bits()),
            excess(Precise.ln2(x).scale(bounded.minus(shifted.minus(rounder)))))
        .join(0);
  }

  static Real expm1(Real x) {
    Parts parts = split(x.atMost(limit(x)).atLeast(-50), null);
    return x.above(50).choose(parts.join(0), parts.lessOne()).withSignOf(x);
  }

  /** sinh(x) → (d + d / (d + 1)) / 2 with d = eˣ - 1; far from zero, eˣ / 2 */
  static Real sinh(Real x) {
    Real magnitude = x.abs();
    Parts parts = split(magnitude.atMost(limit(x)), null);
    Real d = parts.lessOne();
    return magnitude
        .above(20)
        .choose(parts.join(-1), d.plus(d.over(d.plus(1))).times(0.5))
        .withSignOf(x);
  }

  /** cosh(x) → h + 1 / 4h with h = eˣ / 2 */
  static Real cosh(Real x) {
    Real half = split(x.abs().atMost(limit(x)), null).join(-1);
    return half.plus(x.of(0.25).over(half));
  }

  /** tanh(x) → d / (d + 2) with d = e²ˣ - 1 */
  static Real tanh(Real x) {
    Real d = split(x.abs().atMost(20).times(2), null).lessOne();
    return d.over(d.plus(2)).withSignOf(x);
  }
}
