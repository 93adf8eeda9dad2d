package org.mlir4j.dialects.math.transform;

import java.util.EnumSet;
import java.util.Set;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpFPredicate;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.dialects.complex.Complex;
import org.mlir4j.dialects.complex.ComplexBinaryOp;
import org.mlir4j.dialects.complex.ComplexToFloatOp;
import org.mlir4j.dialects.complex.ComplexUnaryOp;
import org.mlir4j.dialects.complex.PowiOp;
import org.mlir4j.dialects.math.MathDialect;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.ComplexType;

/**
 * Builds float ops of one type with one set of fast-math flags, so that a formula reads as one. Ops
 * are made in the order of the calls.
 */
record Formula(Builder builder, Type type, Set<FastMath> flags) {
  /** For the parts of an op's first operand, with the op's flags. */
  static Formula of(Operation op, Builder builder) {
    Set<FastMath> flags =
        switch (op) {
          case ComplexUnaryOp unary -> unary.fastmath();
          case ComplexBinaryOp binary -> binary.fastmath();
          case ComplexToFloatOp real -> real.fastmath();
          case PowiOp power -> power.fastmath();
          default -> null;
        };
    return new Formula(
        builder,
        ((ComplexType) op.operandAt(0).type()).elementType(),
        flags == null ? Set.of() : flags);
  }

  /** With no flags. */
  Formula strict() {
    return new Formula(builder, type, Set.of());
  }

  /** For steps that give a NaN or an infinity even when the operands and the result are finite. */
  Formula allowingSpecials() {
    Set<FastMath> kept = EnumSet.complementOf(EnumSet.of(FastMath.NNAN, FastMath.NINF));
    kept.retainAll(flags);
    return new Formula(builder, type, kept);
  }

  boolean assumesFinite() {
    return flags.contains(FastMath.NNAN) && flags.contains(FastMath.NINF);
  }

  Value of(double constant) {
    return Arith.constantFloat(builder, type, constant);
  }

  /** A constant of an integer value's type. */
  Value integer(Value like, long constant) {
    return Arith.constantInt(builder, like.type(), constant);
  }

  Value infinity() {
    return of(Double.POSITIVE_INFINITY);
  }

  Value re(Value z) {
    return Complex.re(builder, z);
  }

  Value im(Value z) {
    return Complex.im(builder, z);
  }

  Parts split(Value z) {
    return new Parts(re(z), im(z));
  }

  Value join(Value re, Value im) {
    return Complex.create(builder, re, im);
  }

  Value join(Parts z) {
    return join(z.re(), z.im());
  }

  Value angle(Parts z) {
    return MathDialect.atan2(builder, z.im(), z.re(), flags);
  }

  Value add(Value a, Value b) {
    return Arith.addf(builder, a, b, flags);
  }

  Value sub(Value a, Value b) {
    return Arith.subf(builder, a, b, flags);
  }

  Value mul(Value a, Value b) {
    return Arith.mulf(builder, a, b, flags);
  }

  Value div(Value a, Value b) {
    return Arith.divf(builder, a, b, flags);
  }

  Value max(Value a, Value b) {
    return Arith.maximumf(builder, a, b, flags);
  }

  Value min(Value a, Value b) {
    return Arith.minimumf(builder, a, b, flags);
  }

  Value pow(Value a, Value b) {
    return MathDialect.powf(builder, a, b, flags);
  }

  Value copySign(Value magnitude, Value sign) {
    return MathDialect.copysign(builder, magnitude, sign, flags);
  }

  Value fma(Value a, Value b, Value c) {
    return MathDialect.fma(builder, a, b, c, flags);
  }

  Value neg(Value a) {
    return Arith.negf(builder, a, flags);
  }

  Value abs(Value a) {
    return MathDialect.absf(builder, a, flags);
  }

  Value sqrt(Value a) {
    return MathDialect.sqrt(builder, a, flags);
  }

  Value rsqrt(Value a) {
    return MathDialect.rsqrt(builder, a, flags);
  }

  Value exp(Value a) {
    return MathDialect.exp(builder, a, flags);
  }

  Value expm1(Value a) {
    return MathDialect.expm1(builder, a, flags);
  }

  Value log(Value a) {
    return MathDialect.log(builder, a, flags);
  }

  Value log1p(Value a) {
    return MathDialect.log1p(builder, a, flags);
  }

  Value sin(Value a) {
    return MathDialect.sin(builder, a, flags);
  }

  Value cos(Value a) {
    return MathDialect.cos(builder, a, flags);
  }

  Value test(CmpFPredicate predicate, Value a, Value b) {
    return Arith.cmpf(builder, predicate, a, b, flags);
  }

  Value is(Value a, double constant) {
    return test(CmpFPredicate.OEQ, a, of(constant));
  }

  Value isInfinity(Value a) {
    return is(a, Double.POSITIVE_INFINITY);
  }

  Value isFinite(Value magnitude) {
    return test(CmpFPredicate.ONE, magnitude, infinity());
  }

  Value isNaN(Value a) {
    return test(CmpFPredicate.UNO, a, a);
  }

  Value and(Value a, Value b) {
    return Arith.andi(builder, a, b);
  }

  Value or(Value a, Value b) {
    return Arith.ori(builder, a, b);
  }

  Value not(Value a) {
    return Arith.xori(builder, a, Arith.constantInt(builder, a.type(), 1));
  }

  Value select(Value condition, Value a, Value b) {
    return Arith.select(builder, condition, a, b);
  }

  Parts select(Value condition, Parts a, Parts b) {
    return new Parts(select(condition, a.re(), b.re()), select(condition, a.im(), b.im()));
  }
}
