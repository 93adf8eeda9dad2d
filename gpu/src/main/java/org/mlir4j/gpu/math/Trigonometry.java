package org.mlir4j.gpu.math;

/** The circular functions and their inverses. */
final class Trigonometry {
  private Trigonometry() {}

  /** The sine of an angle that is some quarter turns further on. */
  private static Real sine(Angle angle, int turns) {
    Whole quadrant = angle.quadrant().plus(turns);
    Real r = angle.rest();
    Real square = r.times(r);
    Real sine =
        r.times(square).fma(square.series(4, 8, i -> -Real.sign(i) / Real.factorial(2 * i + 3)), r);
    Real cosine = square.series(6, 9, i -> Real.sign(i) / Real.factorial(2 * i));
    Real value = quadrant.hasBit(0).choose(cosine, sine);
    return quadrant.hasBit(1).choose(value.negate(), value);
  }

  /** An odd function of x, from its value for |x|. */
  private static Real odd(Real x, Real value) {
    return value.times(x.of(1).withSignOf(x));
  }

  static Real sin(Real x) {
    return odd(x, sine(Angle.of(x.abs()), 0));
  }

  static Real cos(Real x) {
    return sine(Angle.of(x.abs()), 1);
  }

  static Real tan(Real x) {
    Angle angle = Angle.of(x.abs());
    return odd(x, sine(angle, 0).over(sine(angle, 1)));
  }

  /** √(1 - x²) */
  private static Real otherSide(Real x) {
    return x.negate().fma(x, x.of(1)).sqrt();
  }

  static Real asin(Real x) {
    return atan2(x, otherSide(x));
  }

  static Real acos(Real x) {
    return atan2(otherSide(x), x);
  }

  /**
   * The angle is a multiple of π/4, plus or minus one whose tangent is below tan(π/8) and has a
   * series.
   */
  static Real atan2(Real y, Real x) {
    Truth isSteep = x.abs().below(y.abs());
    Real near = isSteep.choose(x, y).abs();
    Real far = isSteep.choose(y, x).abs();
    Truth isDiagonal =
        far.times(Math.tan(Math.PI / 8)).below(near).or(near.is(far).and(far.above(0)));
    // Halving keeps the sum finite.
    Real scale = far.above(1).choose(x.of(0.5), x.of(1));
    Real ratio =
        isDiagonal
            .choose(near.minus(far).times(scale), near)
            .over(isDiagonal.choose(near.fma(scale, far.times(scale)), far));
    Real t = near.is(far).choose(x.of(0), ratio);
    Real square = t.times(t);
    Real small = t.times(square).fma(square.series(8, 20, i -> -Real.sign(i) / (2 * i + 3)), t);
    Real quarters = isDiagonal.choose(x.of(0.5), isSteep.choose(x.of(1), x.of(0)));
    Real rest = isSteep.choose(small.negate(), small);
    Truth isBehind = x.bits().isNegative();
    return Precise.halfPi(x)
        .fma(
            isBehind.choose(x.of(2).minus(quarters), quarters),
            isBehind.choose(rest.negate(), rest))
        .withSignOf(y);
  }
}
