package org.mlir4j.dialects.math.transform;

import org.mlir4j.dialects.arith.CmpFPredicate;
import org.mlir4j.ir.Value;

/** Products, quotients and comparisons of complex numbers. */
final class ComplexArithmetic {
  private ComplexArithmetic() {}

  static Value negate(Formula f, Parts z) {
    return f.join(f.strict().neg(z.re()), f.strict().neg(z.im()));
  }

  static Value compare(Formula f, Parts z, Parts w, boolean equal) {
    CmpFPredicate test = equal ? CmpFPredicate.OEQ : CmpFPredicate.UNE;
    Value re = f.test(test, z.re(), w.re());
    Value im = f.test(test, z.im(), w.im());
    return equal ? f.and(re, im) : f.or(re, im);
  }

  /** (a + bi)(c + di) = (ac - bd) + (bc + ad)i */
  static Value multiply(Formula f, Parts z, Parts w) {
    return f.join(
        f.sub(f.mul(z.re(), w.re()), f.mul(z.im(), w.im())),
        f.add(f.mul(z.im(), w.re()), f.mul(z.re(), w.im())));
  }

  /** z / w = z · conj(w) / |w|² */
  static Value divide(Formula f, Parts z, Parts w) {
    Value norm = dot(f, w, w);
    Value re = dot(f, z, w);
    Value im = cross(f, z, w);
    return f.join(f.div(re, norm), f.div(im, norm));
  }

  /** The real part of z · conj(w). */
  private static Value dot(Formula f, Parts z, Parts w) {
    return f.add(f.mul(z.re(), w.re()), f.mul(z.im(), w.im()));
  }

  /** The imaginary part of z · conj(w). */
  private static Value cross(Formula f, Parts z, Parts w) {
    return f.sub(f.mul(z.im(), w.re()), f.mul(z.re(), w.im()));
  }

  /**
   * Smith's method, which scales by the divisor's larger part. Where that gives two NaNs, the
   * limits of C's Annex G apply.
   */
  static Value divideWithCare(Formula f, Parts z, Parts w) {
    Formula s = f.strict();
    Parts byImaginary = scaledByImaginary(f, z, w);
    Parts byReal = scaledByReal(f, z, w);
    Value c = f.abs(w.re());
    Value cIsZero = s.is(c, 0);
    Value d = f.abs(w.im());
    Value dIsZero = s.is(d, 0);
    Value overZero =
        f.and(
            f.or(
                s.test(CmpFPredicate.ORD, z.re(), f.of(0)),
                s.test(CmpFPredicate.ORD, z.im(), f.of(0))),
            f.and(cIsZero, dIsZero));
    Value pole = s.copySign(f.infinity(), w.re());
    Parts ifOverZero = new Parts(f.mul(pole, z.re()), f.mul(pole, z.im()));

    Value finiteDivisor = f.and(s.isFinite(c), s.isFinite(d));
    Value a = f.abs(z.re());
    Value aIsInfinite = s.isInfinity(a);
    Value b = f.abs(z.im());
    Value bIsInfinite = s.isInfinity(b);
    Value ofInfinity = f.and(f.or(aIsInfinite, bIsInfinite), finiteDivisor);
    Parts towardZ = direction(s, z, aIsInfinite, bIsInfinite);
    Value re = f.mul(f.infinity(), dot(f, towardZ, w));
    Value subtracted = f.mul(towardZ.re(), w.im());
    Parts ifOfInfinity =
        new Parts(re, f.mul(f.infinity(), f.sub(f.mul(towardZ.im(), w.re()), subtracted)));

    Value finiteDividend = f.and(s.isFinite(a), s.isFinite(b));
    Value cIsInfinite = s.isInfinity(c);
    Value dIsInfinite = s.isInfinity(d);
    Value overInfinity = f.and(finiteDividend, f.or(cIsInfinite, dIsInfinite));
    Parts towardW = direction(s, w, cIsInfinite, dIsInfinite);
    Parts ifOverInfinity =
        new Parts(f.mul(f.of(0), dot(f, z, towardW)), f.mul(f.of(0), cross(f, z, towardW)));

    Parts usual = f.select(s.test(CmpFPredicate.OLT, c, d), byImaginary, byReal);
    Parts limit =
        f.select(
            overZero,
            ifOverZero,
            f.select(ofInfinity, ifOfInfinity, f.select(overInfinity, ifOverInfinity, usual)));
    return f.join(
        f.select(
            f.and(
                s.test(CmpFPredicate.UNO, usual.re(), f.of(0)),
                s.test(CmpFPredicate.UNO, usual.im(), f.of(0))),
            limit,
            usual));
  }

  private static Parts scaledByImaginary(Formula f, Parts z, Parts w) {
    Value ratio = f.div(w.re(), w.im());
    Value scale = f.add(w.im(), f.mul(ratio, w.re()));
    return new Parts(
        f.div(f.add(f.mul(z.re(), ratio), z.im()), scale),
        f.div(f.sub(f.mul(z.im(), ratio), z.re()), scale));
  }

  private static Parts scaledByReal(Formula f, Parts z, Parts w) {
    Value ratio = f.div(w.im(), w.re());
    Value scale = f.add(w.re(), f.mul(ratio, w.im()));
    return new Parts(
        f.div(f.add(z.re(), f.mul(z.im(), ratio)), scale),
        f.div(f.sub(z.im(), f.mul(z.re(), ratio)), scale));
  }

  /** ±1 for each infinite part and ±0 for each other. */
  private static Parts direction(Formula f, Parts z, Value reIsInfinite, Value imIsInfinite) {
    return new Parts(
        f.copySign(f.select(reIsInfinite, f.of(1), f.of(0)), z.re()),
        f.copySign(f.select(imIsInfinite, f.of(1), f.of(0)), z.im()));
  }
}
