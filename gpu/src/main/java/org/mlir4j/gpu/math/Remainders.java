package org.mlir4j.gpu.math;

import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** Whole parts and remainders, all exact. */
final class Remainders {
  private Remainders() {}

  static Real round(Real x) {
    return roundUpIf(x, (_, fraction) -> fraction.below(0.5).not());
  }

  static Real roundEven(Real x) {
    return roundUpIf(
        x,
        (whole, fraction) ->
            fraction
                .above(0.5)
                .or(fraction.is(0.5).and(whole.times(0.5).floor().below(whole.times(0.5)))));
  }

  private static Real roundUpIf(Real x, BiFunction<Real, Real, Truth> rule) {
    Real whole = x.abs().floor();
    return rule.apply(whole, x.abs().minus(whole)).choose(whole.plus(1), whole).withSignOf(x);
  }

  /** A positive, finite number as an integer with all bits of the type, times 2ⁿ. */
  private record Parts(Real integer, Whole exponent) {
    static Parts of(Real x) {
      int lift = x.fraction() + 1;
      Truth isTiny = x.below(Math.scalb(1.0, 1 - x.bias()));
      Whole bits = isTiny.choose(x.times(Math.scalb(1.0, lift)), x).bits();
      Whole exponent = bits.shiftRight(x.fraction()).plus(-x.bias() - x.fraction());
      return new Parts(
          x.ofBits(bits.minus(exponent.shiftLeft(x.fraction()))),
          isTiny.choose(exponent.plus(-lift), exponent));
    }
  }

  /** (a * 2ᵐ) mod (b * 2ⁿ) → (a * 2ᵐ⁻ⁿ mod b) * 2ⁿ, with the power found by squaring modulo b */
  static Real remainder(Real x, Real y) {
    Parts dividend = Parts.of(x.abs());
    Parts divisor = Parts.of(y.abs());
    Real modulus = divisor.integer;
    Real inverse = x.of(1).over(modulus);
    UnaryOperator<Real> centre = r -> r.fma(inverse, x.of(0.5)).floor().negate().fma(modulus, r);
    BinaryOperator<Real> multiply =
        (a, b) -> {
          Precise product = Precise.product(a, b);
          return centre.apply(centre.apply(product.high()).plus(product.low()));
        };
    Whole distance = dividend.exponent.minus(divisor.exponent);
    int steps = x.isSingle() ? 5 : 7;
    Real power = centre.apply(x.twoTo(distance.shiftRight(steps).and(31)));
    for (int bit = steps - 1; bit >= 0; bit--) {
      power = multiply.apply(power, power);
      power = distance.hasBit(bit).choose(centre.apply(power.times(2)), power);
    }
    Real rest = multiply.apply(power, centre.apply(dividend.integer));
    Real magnitude = rest.below(0).choose(rest.plus(modulus), rest).scale(divisor.exponent);
    Truth isDefined = x.abs().isBounded().and(y.abs().above(0));
    return isDefined.choose(
        x.abs().below(y.abs()).choose(x, magnitude.withSignOf(x)), x.of(Double.NaN));
  }
}
