package org.mlir4j.jvm.emit;

import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.value.VectorApi;
import org.mlir4j.runtime.ErrorFunction;

/**
 * The math ops on vectors in registers for which the Vector API has no operator, or one that is
 * slow or differs from C's.
 */
record RegisterMath(Piece piece) {
  /** The series of (e^r - 1 - r) / r². */
  private static final double[] EXP_SERIES = {
    1 / 2.0, 1 / 6.0, 1 / 24.0, 1 / 120.0, 1 / 720.0, 1 / 5040.0
  };

  static void addTo(Map<String, Function<Piece, Expr>> rules) {
    BiConsumer<String, BiFunction<RegisterMath, Expr, Expr>> add =
        (name, rule) ->
            rules.put(name, piece -> rule.apply(new RegisterMath(piece), piece.operand(0)));
    add.accept("math.roundeven", RegisterMath::nearest);
    add.accept("math.floor", RegisterMath::floor);
    add.accept("math.ceil", RegisterMath::ceil);
    add.accept("math.trunc", RegisterMath::trunc);
    add.accept("math.round", RegisterMath::round);
    add.accept("math.copysign", (math, x) -> math.withSign(x.invoke("abs"), math.piece.operand(1)));
    add.accept("math.powf", (math, x) -> math.power(x, math.piece.operand(1)));
    add.accept("math.erf", RegisterMath::erf);
    add.accept("math.exp2", RegisterMath::exp2);
    add.accept("math.log2", RegisterMath::log2);
    add.accept("math.tanh", RegisterMath::tanh);
  }

  private boolean isSingle() {
    return piece.target().number().width() == Float.SIZE;
  }

  private int fractionBits() {
    return isSingle() ? Float.PRECISION - 1 : Double.PRECISION - 1;
  }

  private int bias() {
    return isSingle() ? Float.MAX_EXPONENT : Double.MAX_EXPONENT;
  }

  private Expr keep(Expr value) {
    return piece.emitter().code().keep(value);
  }

  private Expr splat(double number) {
    return piece
        .target()
        .make(
            "broadcast",
            isSingle()
                ? new Literal(float.class, (float) number)
                : new Literal(double.class, number));
  }

  private static Expr apply(String operator, Expr x) {
    return x.invoke("lanewise", VectorApi.operator(operator));
  }

  private static Expr bits(Expr x) {
    return x.invoke("viewAsIntegralLanes");
  }

  /** The first must have no sign, or the same one. */
  private Expr withSign(Expr magnitude, Expr sign) {
    return bits(magnitude)
        .invoke("or", bits(sign).invoke("and", bits(splat(-0.0))))
        .invoke("viewAsFloatingLanes");
  }

  /**
   * For numbers without a sign: a sum with a large power of two has no bits left for a fraction.
   */
  private Expr whole(Expr size) {
    Expr large = keep(splat((double) (1L << fractionBits())));
    return keep(
        size.invoke(
            "blend",
            size.invoke("add", large).invoke("sub", large),
            VectorApi.compare(size, "LT", large)));
  }

  private Expr size(Expr x) {
    return keep(x.invoke("abs"));
  }

  private Expr nearest(Expr x) {
    return withSign(whole(size(x)), x);
  }

  private Expr floor(Expr x) {
    Expr near = keep(nearest(x));
    return near.invoke("sub", splat(1), VectorApi.compare(near, "GT", x));
  }

  private Expr ceil(Expr x) {
    Expr near = keep(nearest(x));
    return withSign(near.invoke("add", splat(1), VectorApi.compare(near, "LT", x)), x);
  }

  private Expr trunc(Expr x) {
    Expr size = size(x);
    Expr near = whole(size);
    return withSign(near.invoke("sub", splat(1), VectorApi.compare(near, "GT", size)), x);
  }

  /** A tie that went down goes up. */
  private Expr round(Expr x) {
    Expr size = size(x);
    Expr near = whole(size);
    return withSign(
        near.invoke("add", splat(1), VectorApi.compare(size.invoke("sub", near), "EQ", splat(0.5))),
        x);
  }

  private Expr polynomial(double[] coefficients, Expr x) {
    Expr sum = splat(coefficients[coefficients.length - 1]);
    for (int power = coefficients.length - 2; power >= 0; power--) {
      sum = sum.invoke("fma", x, splat(coefficients[power]));
    }
    return sum;
  }

  private Expr erf(Expr x) {
    ErrorFunction function = isSingle() ? ErrorFunction.SINGLE : ErrorFunction.DOUBLE;
    Expr one = keep(splat(1));
    Expr size = size(x);
    Expr far =
        keep(
            one.invoke(
                "sub",
                apply(
                    "EXP",
                    polynomial(
                        function.far(),
                        keep(size.invoke("min", splat(function.end())).invoke("sub", one))))));
    Expr near =
        polynomial(function.near(), keep(size.invoke("mul", size))).invoke("fma", size, size);
    return withSign(far.invoke("blend", near, VectorApi.compare(size, "LT", one)), x);
  }

  /** Where Java's gives NaN for a base of 1, or of -1 with an infinite exponent, C's gives 1. */
  private Expr power(Expr x, Expr y) {
    Expr one = splat(1);
    return x.invoke("pow", y)
        .invoke(
            "blend",
            one,
            VectorApi.compare(x, "EQ", one)
                .invoke(
                    "or",
                    VectorApi.compare(x, "EQ", splat(-1))
                        .invoke(
                            "and",
                            VectorApi.compare(
                                y.invoke("abs"), "EQ", splat(Double.POSITIVE_INFINITY)))));
  }

  /**
   * For a whole exponent of a normal number: the sum has the exponent's field in its lowest bits.
   */
  private Expr powerOfTwo(Expr exponent) {
    Expr field = bits(exponent.invoke("add", splat((double) (1L << fractionBits()) + bias())));
    return field
        .invoke("lanewise", VectorApi.operator("LSHL"), Literal.of((long) fractionBits()))
        .invoke("viewAsFloatingLanes");
  }

  private Expr clamp(Expr x, double limit) {
    return keep(x.invoke("max", splat(-limit)).invoke("min", splat(limit)));
  }

  /** 2^x = e^((x - n) ln 2) 2^(n/2) 2^(n - n/2), which is exact for a whole x. */
  private Expr exp2(Expr x) {
    Expr bounded = clamp(x, 2 * (bias() - 2));
    Expr whole = keep(nearest(bounded));
    Expr half = keep(nearest(keep(whole.invoke("mul", splat(0.5)))));
    return apply("EXP", bounded.invoke("sub", whole).invoke("mul", splat(Math.log(2))))
        .invoke("mul", powerOfTwo(half))
        .invoke("mul", powerOfTwo(whole.invoke("sub", half)));
  }

  /** log2 x = n + ln(x 2^-n) / ln 2, which is exact for a power of two. */
  private Expr log2(Expr x) {
    Expr factor = splat(1 / Math.log(2));
    Expr whole = keep(nearest(clamp(apply("LOG", x).invoke("mul", factor), 2 * (bias() - 2))));
    Expr half = keep(nearest(keep(whole.invoke("mul", splat(-0.5)))));
    return apply(
            "LOG",
            x.invoke("mul", powerOfTwo(half))
                .invoke("mul", powerOfTwo(whole.invoke("neg").invoke("sub", half))))
        .invoke("fma", factor, whole);
  }

  /**
   * tanh x = t / (t + 2), where t = e^2x - 1 = 2^n (e^r - 1) + 2^n - 1. No float is off by more
   * than 2.42 ulp.
   */
  private Expr tanh(Expr x) {
    if (!isSingle()) {
      return apply("TANH", x);
    }
    Expr size = keep(x.invoke("abs").invoke("min", splat(10)));
    Expr twice = keep(size.invoke("add", size));
    Expr large = keep(splat((double) (1L << fractionBits())));
    Expr n = keep(twice.invoke("fma", splat(1 / Math.log(2)), large).invoke("sub", large));
    Expr r = keep(n.invoke("fma", splat(-Math.log(2)), twice));
    Expr rest = polynomial(EXP_SERIES, r).invoke("fma", r.invoke("mul", r), r);
    Expr scale = keep(powerOfTwo(n));
    Expr t = keep(scale.invoke("fma", rest, scale.invoke("sub", splat(1))));
    return withSign(t.invoke("div", t.invoke("add", splat(2))), x);
  }
}
