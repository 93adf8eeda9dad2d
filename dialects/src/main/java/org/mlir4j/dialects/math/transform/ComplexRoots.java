package org.mlir4j.dialects.math.transform;

import org.mlir4j.ir.Value;

/** Magnitudes and square roots of complex numbers. */
final class ComplexRoots {
  private ComplexRoots() {}

  /**
   * |z| = larger · √stretch, which cannot overflow on the way. Two zeros or two infinities make the
   * stretch a NaN; |z| is then the smaller part.
   */
  private record Magnitude(Formula f, Value larger, Value smaller, Value stretch) {
    static Magnitude of(Formula f, Parts z) {
      Value a = f.abs(z.re());
      Value b = f.abs(z.im());
      Value larger = f.max(a, b);
      Value smaller = f.min(a, b);
      Formula g = f.allowingSpecials();
      Value ratio = g.div(smaller, larger);
      return new Magnitude(g, larger, smaller, g.add(g.mul(ratio, ratio), g.of(1)));
    }

    Value value() {
      return unlessNaN(f.mul(larger, f.sqrt(stretch)), smaller);
    }

    Value sqrt() {
      return unlessNaN(f.mul(f.sqrt(larger), f.pow(stretch, f.of(0.25))), smaller);
    }

    Value rsqrt() {
      Value shrink = f.rsqrt(stretch);
      Value otherwise = f.rsqrt(smaller);
      return unlessNaN(f.mul(f.rsqrt(larger), f.sqrt(shrink)), otherwise);
    }

    private Value unlessNaN(Value value, Value otherwise) {
      return f.select(f.isNaN(value), otherwise, value);
    }
  }

  static Value abs(Formula f, Parts z) {
    return Magnitude.of(f, z).value();
  }

  /** z / |z|, and z itself for zero */
  static Value sign(Formula f, Value whole) {
    Parts z = f.split(whole);
    Value isZero = f.and(f.strict().is(z.re(), 0), f.strict().is(z.im(), 0));
    Value abs = abs(f, f.split(whole));
    return f.select(isZero, whole, f.join(f.div(z.re(), abs), f.div(z.im(), abs)));
  }

  /** √|z| at half the angle */
  static Value sqrt(Formula f, Parts z) {
    Value radius = Magnitude.of(f, z).sqrt();
    Value angle = f.mul(f.angle(z), f.of(0.5));
    Value zero = f.of(0);
    Value cos = f.cos(angle);
    Value sin = f.sin(angle);
    Value isReal = f.is(sin, 0);
    Parts root = new Parts(f.mul(radius, cos), f.select(isReal, zero, f.mul(radius, sin)));
    Parts limit = f.assumesFinite() ? root : sqrtAtInfinity(f, z, radius, root);
    return f.join(f.select(f.is(radius, 0), new Parts(zero, zero), limit));
  }

  private static Parts sqrtAtInfinity(Formula f, Parts z, Value radius, Parts root) {
    Value b = f.abs(z.im());
    Value bIsInfinite = f.isInfinity(b);
    Value bIsFinite = f.isFinite(b);
    Value farRight = f.isInfinity(z.re());
    Value farLeft = f.is(z.re(), Double.NEGATIVE_INFINITY);
    Value re = f.select(f.and(farLeft, bIsFinite), f.of(0), root.re());
    re = f.select(f.or(bIsInfinite, farRight), f.infinity(), re);
    Value infinite = f.copySign(f.infinity(), z.im());
    Value im = f.select(f.strict().isNaN(radius), f.of(Double.NaN), root.im());
    return new Parts(re, f.select(f.or(bIsInfinite, farLeft), infinite, im));
  }

  /** 1 / √|z| at minus half the angle */
  static Value rsqrt(Formula f, Parts z) {
    Value radius = Magnitude.of(f, z).rsqrt();
    Value angle = f.mul(f.angle(z), f.of(-0.5));
    Value cos = f.cos(angle);
    Value sin = f.sin(angle);
    Parts root = new Parts(f.mul(radius, cos), f.mul(radius, sin));
    if (!f.assumesFinite()) {
      Parts zero =
          new Parts(f.copySign(f.of(0), z.re()), f.mul(f.of(-1), f.copySign(f.of(0), z.im())));
      Value a = f.abs(z.re());
      Value bIsInfinite = f.isInfinity(f.abs(z.im()));
      Value aIsNaN = f.isNaN(z.re());
      Value aIsInfinite = f.isInfinity(a);
      root = f.select(f.or(f.and(bIsInfinite, aIsNaN), aIsInfinite), zero, root);
    }
    return f.join(
        f.select(
            f.and(f.is(z.re(), 0), f.is(z.im(), 0)),
            new Parts(f.infinity(), f.of(Double.NaN)),
            root));
  }
}
