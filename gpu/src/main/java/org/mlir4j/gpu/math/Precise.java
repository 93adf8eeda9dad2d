package org.mlir4j.gpu.math;

/** A number of twice the precision, as the sum of two floats of which the second is tiny. */
record Precise(Real high, Real low) {
  /** A constant that is given as a double and what that leaves out. */
  static Precise of(Real like, double high, double low) {
    return new Precise(like.of(high), like.of(high - like.rounded(high) + low));
  }

  static Precise ln2(Real like) {
    return of(like, 0.6931471805599453, 2.3190468138462996e-17);
  }

  static Precise halfPi(Real like) {
    return of(like, Math.PI / 2, 6.123233995736766e-17);
  }

  static Precise product(Real a, Real b) {
    Real high = a.times(b);
    return new Precise(high, a.fma(b, high.negate()));
  }

  /** Exact if the first is zero, or no smaller than the second. */
  static Precise sum(Real larger, Real smaller) {
    Real high = larger.plus(smaller);
    return new Precise(high, smaller.minus(high.minus(larger)));
  }

  Precise plus(Precise smaller) {
    Precise sum = sum(high, smaller.high);
    return sum(sum.high, sum.low.plus(low.plus(smaller.low)));
  }

  Precise times(Real factor) {
    Precise product = product(high, factor);
    return new Precise(product.high, low.fma(factor, product.low));
  }

  Precise times(Precise factor) {
    Precise product = times(factor.high);
    return new Precise(product.high, high.fma(factor.low, product.low));
  }

  /** this * factor + term, rounded to one float */
  Real fma(Real factor, Real term) {
    return high.fma(factor, low.fma(factor, term));
  }

  /** this * factor, rounded to one float */
  Real scale(Real factor) {
    return high.fma(factor, low.times(factor));
  }
}
