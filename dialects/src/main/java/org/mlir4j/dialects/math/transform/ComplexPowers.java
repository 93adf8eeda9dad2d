package org.mlir4j.dialects.math.transform;

import java.util.function.UnaryOperator;
import org.mlir4j.dialects.arith.CmpFPredicate;
import org.mlir4j.ir.Value;

/** Exponentials, logarithms and powers of complex numbers. */
final class ComplexPowers {
  private ComplexPowers() {}

  /**
   * (cos x - 1 + x²/2) / x⁴ for |x| below π/4, in powers of x² from the highest, as in the Cephes
   * library.
   */
  private static final double[] COSINE_TAIL = {
    4.737750796424621e-14,
    -1.147028484342536e-11,
    2.087675428708152e-9,
    -2.755731921499979e-7,
    2.480158730157055e-5,
    -1.3888888888888872e-3,
    4.1666666666666664e-2
  };

  private static final double QUARTER_PI_SQUARED = 0.61685;

  /** eᵃ (cos b + i sin b). Where eᵃ alone overflows, it is applied in two halves. */
  static Value exp(Formula f, Parts z) {
    Value growth = f.exp(z.re());
    Value half = f.exp(f.mul(z.re(), f.of(0.5)));
    Value cos = f.cos(z.im());
    Value sin = f.sin(z.im());
    Value overflows = f.isInfinity(growth);
    Value isReal = f.strict().is(z.im(), 0);
    UnaryOperator<Value> grow =
        part -> {
          Value direct = f.mul(growth, part);
          return f.select(overflows, f.mul(f.mul(half, part), half), direct);
        };
    return f.join(grow.apply(cos), f.select(isReal, f.of(0), grow.apply(sin)));
  }

  /** (eᵃ - 1) cos b + (cos b - 1) + i eᵃ sin b, which does not cancel near zero */
  static Value expm1(Formula f, Parts z) {
    Value excess = f.expm1(z.re());
    Value growth = f.add(excess, f.of(1));
    Value sin = f.sin(z.im());
    Value cosm1 = cosm1(f, z.im());
    return f.join(
        f.add(f.mul(excess, f.add(cosm1, f.of(1))), cosm1),
        f.select(f.is(z.im(), 0), f.of(0), f.mul(growth, sin)));
  }

  private static Value cosm1(Formula f, Value x) {
    Value direct = f.add(f.cos(x), f.of(-1));
    Value square = f.mul(x, x);
    Value fourth = f.mul(square, square);
    Value tail = f.of(COSINE_TAIL[0]);
    for (int i = 1; i < COSINE_TAIL.length; i++) {
      tail = f.fma(tail, square, f.of(COSINE_TAIL[i]));
    }
    Value series = f.strict().add(f.mul(fourth, tail), f.mul(f.of(-0.5), square));
    return f.select(f.test(CmpFPredicate.OGE, square, f.of(QUARTER_PI_SQUARED)), direct, series);
  }

  /** log |1 + z| = log1p(larger - 1) + log1p((smaller / larger)²) / 2, over the parts of 1 + z */
  static Value log1p(Formula f, Parts z) {
    Value shifted = f.add(z.re(), f.of(1));
    Value a = f.abs(shifted);
    Value b = f.abs(z.im());
    Value larger = f.max(a, b);
    Value smaller = f.min(a, b);
    Value excess = f.select(f.test(CmpFPredicate.OGT, shifted, b), z.re(), f.sub(larger, f.of(1)));
    Formula g = f.allowingSpecials();
    Value ratio = g.div(smaller, larger);
    Value main = f.log1p(excess);
    Value re = g.add(g.mul(g.of(0.5), g.log1p(g.mul(ratio, ratio))), main);
    return f.join(f.select(g.isNaN(re), smaller, re), f.angle(new Parts(shifted, z.im())));
  }

  /** zʷ has magnitude |z|ᶜ e^(-dθ) and angle cθ + d log |z|, for w = c + di and θ the angle of z */
  static Value pow(Formula f, Value base, Parts w) {
    Parts z = f.split(base);
    Value abs = ComplexRoots.abs(f, f.split(base));
    Value power = f.pow(abs, w.re());
    Value minusD = f.neg(w.im());
    Value theta = f.angle(z);
    Value radius = f.mul(power, f.exp(f.mul(minusD, theta)));
    Value log = f.log(abs);
    Value angle = f.add(f.mul(w.re(), theta), f.mul(w.im(), log));
    Value cos = f.cos(angle);
    Value sin = f.sin(angle);
    Value one = f.join(f.of(1), f.of(0));
    Value zero = f.join(f.of(0), f.of(0));
    Value infinity = f.join(f.infinity(), f.of(0));
    Value zIsZero = f.is(abs, 0);
    Value wIsReal = f.is(w.im(), 0);
    Value cIsZero = f.is(w.re(), 0);
    Value zIsReal = f.is(z.im(), 0);
    Value cIsNotNegative = f.test(CmpFPredicate.OLE, f.of(0), w.re());
    Parts usual = new Parts(f.mul(radius, cos), f.mul(radius, sin));
    Value ofZero = f.select(cIsZero, one, zero);
    Value result = f.join(usual);
    // The limits, from the weakest rule to the strongest: 0ᶜ, z⁰, 1ʷ and ∞ᶜ.
    result = f.select(f.and(f.and(zIsZero, wIsReal), cIsNotNegative), ofZero, result);
    result = f.select(f.and(cIsZero, wIsReal), one, result);
    result = f.select(f.and(f.is(z.re(), 1), zIsReal), one, result);
    Value zIsInfinity = f.and(f.isInfinity(z.re()), zIsReal);
    result =
        f.select(
            f.and(zIsInfinity, f.and(wIsReal, f.test(CmpFPredicate.OGT, w.re(), f.of(0)))),
            infinity,
            result);
    return f.select(
        f.and(zIsInfinity, f.and(wIsReal, f.test(CmpFPredicate.OLT, w.re(), f.of(0)))),
        zero,
        result);
  }
}
