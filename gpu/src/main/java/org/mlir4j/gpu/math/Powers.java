package org.mlir4j.gpu.math;

/** Powers and roots, as exponentials of logarithms. */
final class Powers {
  private Powers() {}

  static Real pow(Real x, Real y) {
    Truth isWhole = y.floor().is(y);
    Real half = y.times(0.5);
    Real power = signed(x, new Precise(y, x.of(0)), isWhole.and(half.floor().below(half)));
    return x.below(0).and(x.abs().isBounded()).and(isWhole.not()).choose(x.of(Double.NaN), power);
  }

  /** The exponent is split, since one float may not hold it. */
  static Real pow(Real x, Whole n) {
    Whole wide = n.resize(Math.max(n.width(), Integer.SIZE), true);
    return signed(x, Precise.sum(x.of(wide.and(-256)), x.of(wide.and(255))), wide.hasBit(0));
  }

  /** |x|ʸ, with the sign of x for an odd y */
  private static Real signed(Real x, Precise y, Truth isOdd) {
    Real base = x.abs();
    Precise log = Logarithms.precise(base);
    Real unbounded = base.is(0).choose(x.of(Double.NEGATIVE_INFINITY), base);
    Real high = base.above(0).and(base.isBounded()).choose(log.high(), unbounded);
    Real power = Exponentials.split(new Precise(high, log.low()).times(y)).join(0);
    Real magnitude =
        y.high()
            .is(0)
            .or(base.is(1).and(y.high().isNaN().not()))
            .or(x.is(1))
            .choose(x.of(1), power);
    return isOdd.choose(magnitude.withSignOf(x), magnitude);
  }

  /** cbrt(x) → r + (x / r² - r) / 3, a step of Newton's from r = exp(ln x / 3) */
  static Real cbrt(Real x) {
    Real a = x.abs();
    Real rough = Exponentials.exp(Logarithms.log(a).times(1.0 / 3));
    Precise square = Precise.product(rough, rough);
    Real quotient = a.over(square.high());
    Real gap = quotient.minus(rough).minus(rough.times(square.low().over(square.high())));
    return a.above(0).and(a.isBounded()).choose(gap.fma(1.0 / 3, rough).withSignOf(x), x);
  }
}
