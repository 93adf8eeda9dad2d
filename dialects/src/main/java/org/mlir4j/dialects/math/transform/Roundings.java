package org.mlir4j.dialects.math.transform;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpFPredicate;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.dialects.math.MathDialect;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.FloatFormat;

/** Rounds floats to whole numbers by way of integers. */
final class Roundings {
  private Roundings() {}

  /** ceil(x) → trunc(x) + (x > trunc(x) ? 1 : 0), unless x is too large to have a fraction */
  static @Nullable Value ceil(Formula f, Value x) {
    if (!isUsual(f)) {
      return null;
    }
    Value whole = truncate(f, x);
    Value up = f.add(whole, f.select(f.test(CmpFPredicate.OGT, x, whole), f.of(1), f.of(0)));
    return f.select(mayHaveFraction(f, x), f.copySign(up, x), x);
  }

  /**
   * round(x) → trunc(x ± h) in f32, where h is just under a half: the sum with a half itself can
   * round up to 1
   */
  static @Nullable Value round(Formula f, Value x) {
    if (Constants.format(f.type()) != FloatFormat.F32) {
      return null;
    }
    Value whole = truncate(f, f.add(x, f.copySign(f.of(Math.nextDown(0.5f)), x)));
    return f.select(mayHaveFraction(f, x), whole, x);
  }

  /**
   * roundeven(x) → round(x), less one step if that is odd and x lies halfway; both are read off the
   * bits
   */
  static @Nullable Value roundEven(Formula f, Value x) {
    if (!isUsual(f)) {
      return null;
    }
    Builder b = f.builder();
    FloatFormat format = Constants.format(f.type());
    int fraction = format.precision() - 1;
    Value bits = Arith.bitcast(b, integers(f, format.width()), x);
    Value rounded = MathDialect.round(b, x);
    Value roundedBits = Arith.bitcast(b, bits.type(), rounded);
    Value exponent = exponent(f, bits);
    Value roundedExponent = exponent(f, roundedBits);
    Value zero = f.integer(bits, 0);
    Value minusOne = f.integer(bits, -1);
    Value mask = f.integer(bits, (1L << fraction) - 1);

    Value isOne = Arith.cmpi(b, CmpIPredicate.EQ, roundedExponent, zero);
    Value fromUnits =
        Arith.andi(
            b, roundedBits, shift(f, mask, Arith.subi(b, roundedExponent, f.integer(bits, 1))));
    Value odd = f.or(Arith.cmpi(b, CmpIPredicate.NE, fromUnits, zero), isOne);

    Value belowOne = Arith.cmpi(b, CmpIPredicate.EQ, exponent, minusOne);
    Value half =
        f.select(belowOne, zero, shift(f, f.integer(bits, 1L << (fraction - 1)), exponent));
    Value looksHalfway =
        Arith.cmpi(b, CmpIPredicate.EQ, Arith.andi(b, bits, shift(f, mask, exponent)), half);
    Value notTiny = Arith.cmpi(b, CmpIPredicate.SGE, exponent, minusOne);
    Value halfway =
        f.and(
            f.and(
                looksHalfway,
                Arith.cmpi(b, CmpIPredicate.SLT, exponent, f.integer(bits, fraction))),
            notTiny);

    Value nearer = f.sub(rounded, f.copySign(f.of(1), x));
    return f.copySign(f.select(f.and(odd, halfway), nearer, rounded), x);
  }

  private static boolean isUsual(Formula f) {
    return Set.of(FloatFormat.BF16, FloatFormat.F16, FloatFormat.F32, FloatFormat.F64)
        .contains(Constants.format(f.type()));
  }

  private static Value mayHaveFraction(Formula f, Value x) {
    return f.test(
        CmpFPredicate.OLT,
        f.abs(x),
        f.of(Math.scalb(1.0, Constants.format(f.type()).precision() - 1)));
  }

  private static Value truncate(Formula f, Value x) {
    return f.copySign(
        Arith.sitofp(f.builder(), f.type(), Arith.fptosi(f.builder(), integers(f, Long.SIZE), x)),
        x);
  }

  private static Value exponent(Formula f, Value bits) {
    Builder b = f.builder();
    FloatFormat format = Constants.format(f.type());
    Value field =
        Arith.andi(
            b,
            Arith.shrui(b, bits, f.integer(bits, format.precision() - 1)),
            f.integer(bits, 2L * format.maxExponent() + 1));
    return Arith.subi(b, field, f.integer(bits, format.maxExponent()));
  }

  /** Shifts right by a count that is first brought into range. */
  private static Value shift(Formula f, Value bits, Value count) {
    Builder b = f.builder();
    return Arith.shrui(
        b,
        bits,
        Arith.minsi(
            b,
            Arith.maxsi(b, count, f.integer(bits, 0)),
            f.integer(bits, Constants.format(f.type()).width() - 1)));
  }

  private static Type integers(Formula f, int width) {
    return f.type().withElementType(f.builder().context().integer(width));
  }
}
