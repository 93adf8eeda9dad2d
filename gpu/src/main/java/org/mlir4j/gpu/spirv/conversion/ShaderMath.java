package org.mlir4j.gpu.spirv.conversion;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.mlir4j.gpu.math.MathExpansion;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.FloatType;

/**
 * The math ops that GLSL lacks, or gets wrong for some operands, as formulas that are good for f32.
 * Unlike {@link MathExpansion}'s, they use the device's own functions and hold if a driver
 * contracts them.
 */
final class ShaderMath {
  /** The series of erf(x) / x in x², of atanh(x) / x in x², and of expm1(x) / x in x. */
  private static final double[] ERF =
      series(
          11, n -> 2 / Math.sqrt(Math.PI) * (n % 2 == 0 ? 1 : -1) / (factorial(n) * (2 * n + 1)));

  private static final double[] ATANH = series(8, n -> 1.0 / (2 * n + 1));
  private static final double[] EXPM1 = series(9, n -> 1 / factorial(n + 1));

  /** Formula 7.1.26 of Abramowitz and Stegun's Handbook of Mathematical Functions. */
  private static final double[] ERFC = {
    0, 0.254829592, -0.284496736, 1.421413741, -1.453152027, 1.061405429
  };

  private final SpirvBuilder b;
  private final Value x;

  private ShaderMath(Operation op, SpirvBuilder b) {
    this.b = b;
    x = b.in(op.operandAt(0));
    if (!(x.type().elementOrSelf() instanceof FloatType)
        || x.type().elementOrSelf().bitWidth() > 32) {
      throw new Unsupported("GLSL cannot compute this for " + op.operandAt(0).type());
    }
  }

  static void addTo(SpirvConversion to) {
    to.add("math.erf", (op, b) -> new ShaderMath(op, b).erf())
        .add("math.log1p", (op, b) -> new ShaderMath(op, b).log1p())
        .add("math.expm1", (op, b) -> new ShaderMath(op, b).expm1())
        .add("math.tanh", (op, b) -> new ShaderMath(op, b).tanh())
        .add("math.cbrt", (op, b) -> new ShaderMath(op, b).cbrt())
        .add("math.atan2", (op, b) -> new ShaderMath(op, b).atan2(b.in(op.operandAt(1))))
        .add("math.powf", (op, b) -> new ShaderMath(op, b).power(b.in(op.operandAt(1))))
        .add(
            "math.fpowi",
            (op, b) ->
                new ShaderMath(op, b)
                    .power(
                        b.op(
                            "ConvertSToF",
                            b.resultType(op),
                            Operands.integer(b.signed(op.operandAt(1))))))
        .add(
            "index.rems",
            (op, b) -> Integers.remainder(b, b.in(op.operandAt(0)), b.in(op.operandAt(1))));
  }

  private static double[] series(int terms, IntToDoubleFunction coefficient) {
    return IntStream.range(0, terms).mapToDouble(coefficient).toArray();
  }

  private static double factorial(int n) {
    return n == 0 ? 1 : n * factorial(n - 1);
  }

  private Value number(double value) {
    return b.real(x.type(), value);
  }

  private Value abs(Value value) {
    return b.same("GL.FAbs", value);
  }

  private Value times(Value lhs, Value rhs) {
    return b.same("FMul", lhs, rhs);
  }

  private Value plus(Value lhs, double rhs) {
    return b.same("FAdd", lhs, number(rhs));
  }

  private Value equal(Value lhs, double rhs) {
    return b.test("FOrdEqual", lhs, number(rhs));
  }

  private Value nearZero(double limit, Value near, Value far) {
    return b.select(b.test("FOrdLessThan", abs(x), number(limit)), near, far);
  }

  private Value polynomial(double[] coefficients, Value at) {
    Value sum = number(coefficients[coefficients.length - 1]);
    for (int i = coefficients.length - 2; i >= 0; i--) {
      sum = b.same("GL.Fma", sum, at, number(coefficients[i]));
    }
    return sum;
  }

  /** erf(x) → its series near 0, else ±(1 - p(1 / (1 + c|x|)) * exp(-x²)) */
  private Value erf() {
    Value square = times(x, x);
    Value t = b.same("FDiv", number(1), plus(times(abs(x), number(0.3275911)), 1));
    Value rest = times(polynomial(ERFC, t), b.same("GL.Exp", b.same("FNegate", square)));
    return nearZero(
        1,
        times(x, polynomial(ERF, square)),
        MathPatterns.copySign(b, b.same("FSub", number(1), rest), x));
  }

  /** log1p(x) → 2 atanh(x / (2 + x)) near 0, else log(1 + x) */
  private Value log1p() {
    Value doubled = b.same("FDiv", x, plus(times(x, number(0.5)), 1));
    return nearZero(
        0.5,
        times(doubled, polynomial(ATANH, times(times(doubled, doubled), number(0.25)))),
        b.same("GL.Log", plus(x, 1)));
  }

  /** expm1(x) → its series near 0, else exp(x) - 1 */
  private Value expm1() {
    return nearZero(0.5, times(x, polynomial(EXPM1, x)), plus(b.same("GL.Exp", x), -1));
  }

  /** tanh(x) → e / (e + 2) for e = expm1(2x) near 0, and ±1 where a driver's exp may overflow */
  private Value tanh() {
    Value doubled = times(x, number(2));
    Value e = times(doubled, polynomial(EXPM1, doubled));
    Value far =
        b.select(
            b.test("FOrdGreaterThan", abs(x), number(10)),
            MathPatterns.copySign(b, number(1), x),
            b.same("GL.Tanh", x));
    return nearZero(0.25, b.same("FDiv", e, plus(e, 2)), far);
  }

  /** cbrt(x) → ±pow(|x|, 1/3) */
  private Value cbrt() {
    return MathPatterns.copySign(b, b.same("GL.Pow", abs(x), number(1.0 / 3)), x);
  }

  /** atan2(x, across) → ±atan(|x| / |across|), taken from π on the left */
  private Value atan2(Value across) {
    Value onDiagonal = b.select(equal(x, 0), number(0), number(Math.PI / 4));
    Value angle =
        b.select(
            b.test("FOrdEqual", abs(x), abs(across)),
            onDiagonal,
            b.same("GL.Atan", b.same("FDiv", abs(x), abs(across))));
    Value isLeft = equal(MathPatterns.copySign(b, number(1), across), -1);
    return MathPatterns.copySign(
        b, b.select(isLeft, b.same("FSub", number(Math.PI), angle), angle), x);
  }

  /** pow(x, y) → ±pow(|x|, y), with the cases that GLSL leaves undefined spelled out */
  private Value power(Value y) {
    Value ofZero =
        b.select(
            b.test("FOrdLessThan", y, number(0)),
            number(Double.POSITIVE_INFINITY),
            b.select(b.test("IsNan", y), y, number(0)));
    Value size =
        b.select(
            equal(x, 0),
            ofZero,
            b.select(equal(abs(x), 1), number(1), b.same("GL.Pow", abs(x), y)));
    Value half = times(y, number(0.5));
    Value isFraction = b.test("FUnordNotEqual", b.same("GL.Floor", y), y);
    Value isOdd = equal(b.same("FSub", half, b.same("GL.Floor", half)), 0.5);
    Value isNegative =
        b.same(
            "LogicalAnd",
            b.test("FOrdLessThan", x, number(0)),
            b.test("FOrdGreaterThan", x, number(Double.NEGATIVE_INFINITY)));
    Value isNan =
        b.same("LogicalOr", b.same("LogicalAnd", isNegative, isFraction), b.test("IsNan", x));
    return b.select(
        equal(y, 0),
        number(1),
        b.select(
            isNan, number(Double.NaN), b.select(isOdd, MathPatterns.copySign(b, size, x), size)));
  }
}
