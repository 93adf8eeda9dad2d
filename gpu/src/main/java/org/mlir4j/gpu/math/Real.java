package org.mlir4j.gpu.math;

import java.util.function.IntToDoubleFunction;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpFPredicate;
import org.mlir4j.dialects.math.MathDialect;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;

/**
 * An f32 or an f64, or a vector of them. Each method builds ops; a number is rounded to the type.
 */
record Real(Builder builder, Value value) {
  boolean isSingle() {
    return width() == Float.SIZE;
  }

  int width() {
    return value.type().elementOrSelf().bitWidth();
  }

  /** The bits after the point. */
  int fraction() {
    return isSingle() ? 23 : 52;
  }

  /** The greatest exponent. */
  int bias() {
    return isSingle() ? Float.MAX_EXPONENT : Double.MAX_EXPONENT;
  }

  double rounded(double number) {
    return isSingle() ? (float) number : number;
  }

  Real with(Value other) {
    return new Real(builder, other);
  }

  Real of(double number) {
    return with(Arith.constantFloat(builder, value.type(), number));
  }

  Real plus(Real other) {
    return with(Arith.addf(builder, value, other.value));
  }

  Real plus(double number) {
    return plus(of(number));
  }

  Real minus(Real other) {
    return with(Arith.subf(builder, value, other.value));
  }

  Real times(Real other) {
    return with(Arith.mulf(builder, value, other.value));
  }

  Real times(double number) {
    return times(of(number));
  }

  Real over(Real other) {
    return with(Arith.divf(builder, value, other.value));
  }

  /** this * factor + term, rounded once */
  Real fma(Real factor, Real term) {
    return with(MathDialect.fma(builder, value, factor.value, term.value));
  }

  Real fma(double factor, Real term) {
    return fma(of(factor), term);
  }

  Real negate() {
    return with(Arith.negf(builder, value));
  }

  Real abs() {
    return with(MathDialect.absf(builder, value));
  }

  Real sqrt() {
    return with(MathDialect.sqrt(builder, value));
  }

  Real floor() {
    return with(MathDialect.floor(builder, value));
  }

  Real withSignOf(Real other) {
    return with(MathDialect.copysign(builder, value, other.value));
  }

  /** A NaN stays. */
  Real atMost(double limit) {
    return above(limit).choose(of(limit), this);
  }

  /** A NaN stays. */
  Real atLeast(double limit) {
    return below(limit).choose(of(limit), this);
  }

  private Truth test(CmpFPredicate predicate, Real other) {
    return new Truth(builder, Arith.cmpf(builder, predicate, value, other.value));
  }

  Truth below(Real other) {
    return test(CmpFPredicate.OLT, other);
  }

  Truth below(double number) {
    return below(of(number));
  }

  Truth above(double number) {
    return of(number).below(this);
  }

  Truth is(Real other) {
    return test(CmpFPredicate.OEQ, other);
  }

  Truth is(double number) {
    return is(of(number));
  }

  Truth isNaN() {
    return test(CmpFPredicate.UNO, this);
  }

  /** Whether it is less than infinity, and so no NaN. */
  Truth isBounded() {
    return below(Double.POSITIVE_INFINITY);
  }

  Whole bits() {
    return new Whole(
        builder,
        Arith.bitcast(
            builder, value.type().withElementType(builder.context().integer(width())), value));
  }

  Real ofBits(Whole bits) {
    return with(Arith.bitcast(builder, value.type(), bits.value()));
  }

  /** A signed integer, rounded to this type. */
  Real of(Whole integer) {
    return with(Arith.sitofp(builder, value.type(), integer.value()));
  }

  /** 2ⁿ, which must be a normal number, for an n of this width. */
  Real twoTo(Whole exponent) {
    return ofBits(exponent.plus(bias()).shiftLeft(fraction()));
  }

  /** this * 2ⁿ, in two steps, so that the result may be subnormal or infinite. */
  Real scale(Whole exponent) {
    Whole half = exponent.shiftRightSigned(1);
    return times(twoTo(half)).times(twoTo(exponent.minus(half)));
  }

  /** The polynomial in this with a number of coefficients, the constant one first. */
  Real polynomial(int count, IntToDoubleFunction coefficient) {
    Real sum = of(coefficient.applyAsDouble(count - 1));
    for (int i = count - 2; i >= 0; i--) {
      sum = sum.fma(this, of(coefficient.applyAsDouble(i)));
    }
    return sum;
  }

  /** As {@link #polynomial(int, IntToDoubleFunction)}, with as many terms as the type needs. */
  Real series(int forSingle, int forDouble, IntToDoubleFunction coefficient) {
    return polynomial(isSingle() ? forSingle : forDouble, coefficient);
  }

  static double factorial(int n) {
    return n <= 1 ? 1 : n * factorial(n - 1);
  }

  /** (-1)ⁿ */
  static double sign(int n) {
    return n % 2 == 0 ? 1 : -1;
  }
}
