package org.mlir4j.gpu.spirv.conversion;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;

/** Lowers math ops to the extended instructions of GLSL or of OpenCL. */
final class MathPatterns {
  private MathPatterns() {}

  /** The ops that have one name in math and in OpenCL, and the same with a capital in GLSL. */
  private static final List<String> ALIKE =
      List.of(
          "atan", "ceil", "cos", "exp", "floor", "fma", "log", "sin", "sqrt", "tanh", "tan", "asin",
          "acos", "sinh", "cosh", "asinh", "acosh", "atanh");

  static void addTo(SpirvConversion to) {
    ALIKE.forEach(name ->
        addExtended(to, name, Character.toUpperCase(name.charAt(0)) + name.substring(1), name));
    addExtended(to, "absf", "FAbs", "fabs");
    addExtended(to, "roundeven", "RoundEven", "rint");
    addExtended(to, "rsqrt", "InverseSqrt", "rsqrt");
    Map.of("isnan", "IsNan", "isinf", "IsInf", "isfinite", "IsFinite")
        .forEach((from, name) -> to.add("math." + from, (op, b) -> b.test(name, only(op, b))));
    to.add(
            "math.absi",
            (op, b) -> b.extended("SAbs", "s_abs", Operands.integer(b.signed(op.operandAt(0)))))
        .add("math.erf", (op, b) -> b.same("CL.erf", only(op, b)))
        .add("math.atan2", (op, b) -> b.same("CL.atan2", Operands.reals(op, b)))
        .add("math.log2", (op, b) -> scaledLog(b, only(op, b), 1 / Math.log(2)))
        .add("math.log10", (op, b) -> scaledLog(b, only(op, b), 1 / Math.log(10)))
        .add("math.log1p", MathPatterns::logOfSuccessor)
        .add("math.expm1", MathPatterns::expLessOne)
        .add("math.exp2", (op, b) -> powerOfTwo(b, only(op, b)))
        .add("math.trunc", (op, b) -> truncate(b, only(op, b)))
        .add(
            "math.round",
            (op, b) -> b.isShader() ? round(b, only(op, b)) : b.same("CL.round", only(op, b)))
        .add("math.copysign", MathPatterns::copySign)
        .add("math.powf", MathPatterns::power)
        .add("math.clampf", MathPatterns::clamp)
        .addMany("math.sincos", MathPatterns::sineAndCosine)
        .add(
            "math.ctpop",
            (op, b) -> b.same("BitCount", Operands.integer(b.unsigned(op.operandAt(0)))))
        .add("math.cttz", MathPatterns::trailingZeros)
        .add("math.ctlz", MathPatterns::leadingZeros);
  }

  /** exp2(x) → pow(2, x) */
  private static Value powerOfTwo(SpirvBuilder b, Value x) {
    return allowedWidth(b.extended("Pow", "pow", b.constant(x.type(), 2), x));
  }

  /** trunc(x) → copysign(floor|x|, x) */
  private static Value truncate(SpirvBuilder b, Value x) {
    return copySign(b, b.extended("Floor", "floor", b.extended("FAbs", "fabs", x)), x);
  }

  /** clamp(x, low, high) → maximum(minimum(x, high), low) */
  private static Value clamp(Operation op, SpirvBuilder b) {
    Value[] values = Operands.reals(op, b);
    Value capped = Combining.apply(b, CombiningKind.MINIMUMF, values[0], values[2], true);
    return Combining.apply(b, CombiningKind.MAXIMUMF, capped, values[1], true);
  }

  /** sincos(x) → sin(x), cos(x) */
  private static List<Value> sineAndCosine(Operation op, SpirvBuilder b) {
    Value x = only(op, b);
    return List.of(allowedWidth(b.extended("Sin", "sin", x)), b.extended("Cos", "cos", x));
  }

  private static void addExtended(SpirvConversion to, String from, String gl, String cl) {
    to.add(
        "math." + from,
        (op, b) -> {
          Value[] operands = Operands.reals(op, b);
          return allowedWidth(b.extended(gl, cl, operands));
        });
  }

  /** Most of GLSL's functions take no f64. */
  private static Value allowedWidth(Value result) {
    if (result.type().elementOrSelf().bitWidth() > 32) {
      Operation op = requireNonNull(result.definingOp());
      if (!op.definition().results().getFirst().constraint().accepts(result.type())) {
        throw new Unsupported("'" + op.opName() + "' does not take " + result.type());
      }
    }
    return result;
  }

  private static Value only(Operation op, SpirvBuilder b) {
    return Operands.reals(op, b)[0];
  }

  private static Value log(SpirvBuilder b, Value x) {
    return allowedWidth(b.extended("Log", "log", x));
  }

  /** log_k(x) → log(x) * (1 / log(k)) */
  private static Value scaledLog(SpirvBuilder b, Value x, double factor) {
    Value scale = b.real(x.type(), factor);
    return b.same("FMul", log(b, x), scale);
  }

  /** log1p(x) → log(1 + x) */
  private static Value logOfSuccessor(Operation op, SpirvBuilder b) {
    Value x = only(op, b);
    return log(b, b.same("FAdd", b.constant(x.type(), 1), x));
  }

  /** expm1(x) → exp(x) - 1 */
  private static Value expLessOne(Operation op, SpirvBuilder b) {
    Value x = only(op, b);
    return b.same("FSub", allowedWidth(b.extended("Exp", "exp", x)), b.constant(x.type(), 1));
  }

  private static Value copySign(Operation op, SpirvBuilder b) {
    Value[] pair = Operands.reals(op, b);
    return copySign(b, pair[0], pair[1]);
  }

  /** copysign(x, y) → the bits of x below the sign, and the sign of y */
  static Value copySign(SpirvBuilder b, Value x, Value y) {
    int width = x.type().elementOrSelf().bitWidth();
    Type lane = b.context().integer(width);
    Type bits = x.type().withElementType(lane);
    Value signBit = b.constant(lane, -1L << (width - 1));
    Value restBits = b.constant(lane, ~(-1L << (width - 1)));
    Value sign = b.broadcast(bits, signBit);
    Value rest = b.broadcast(bits, restBits);
    Value xBits = b.op("Bitcast", bits, x);
    Value yBits = b.op("Bitcast", bits, y);
    return b.op(
        "Bitcast",
        x.type(),
        b.same("BitwiseOr", b.same("BitwiseAnd", xBits, rest), b.same("BitwiseAnd", yBits, sign)));
  }

  /** round(x) → copysign(floor|x| + (its fraction ≥ 0.5 ? 1 : 0), x) */
  private static Value round(SpirvBuilder b, Value x) {
    Value zero = b.constant(x.type(), 0);
    Value one = b.constant(x.type(), 1);
    Value half = b.real(x.type(), 0.5);
    Value size = b.same("GL.FAbs", x);
    Value whole = b.same("GL.Floor", size);
    return copySign(
        b,
        b.same(
            "FAdd",
            whole,
            b.select(b.test("FOrdGreaterThanEqual", b.same("FSub", size, whole), half), one, zero)),
        x);
  }

  /**
   * pow(x, y) → ±pow(|x|, y), or NaN for a negative x and a fractional y, since GLSL's takes no
   * negative x
   */
  private static Value power(Operation op, SpirvBuilder b) {
    Value[] pair = Operands.reals(op, b);
    if (!b.isShader()) {
      return b.same("CL.pow", pair);
    }
    Value x = pair[0];
    Value y = pair[1];
    Value zero = b.constant(x.type(), 0);
    Value isNegative = b.test("FOrdLessThan", x, zero);
    Value isFraction = b.test("FOrdNotEqual", b.same("FRem", y, b.constant(x.type(), 1)), zero);
    Value size =
        b.same(
            "GL.FAbs",
            b.select(
                b.same("LogicalAnd", isFraction, isNegative), b.real(x.type(), Double.NaN), x));
    Value isOdd =
        CastPatterns.lowestBit(
            b, b.op("ConvertFToS", y.type().withElementType(b.context().i32()), y));
    Value power = allowedWidth(b.same("GL.Pow", size, y));
    Value negated = b.same("FNegate", power);
    return b.select(b.same("LogicalAnd", isNegative, isOdd), negated, power);
  }

  /** ctlz(x) → x ≤ 1 ? 32 - x : 31 - msb(x) */
  private static Value leadingZeros(Operation op, SpirvBuilder b) {
    if (b.widthOf(op.operandAt(0)) != 32) {
      throw new Unsupported("the target counts bits only in an i32");
    }
    Value x = Operands.integer(b.in(op.operandAt(0)));
    Value one = b.constant(x.type(), 1);
    Value top = b.constant(x.type(), 31);
    Value width = b.constant(x.type(), 32);
    Value usual = b.same("ISub", top, b.same("GL.FindUMsb", x));
    Value small = b.same("ISub", width, x);
    return b.select(b.test("ULessThanEqual", x, one), small, usual);
  }

  /** cttz(x) → ctpop((x - 1) and not x) */
  private static Value trailingZeros(Operation op, SpirvBuilder b) {
    Value x = Operands.integer(b.in(op.operandAt(0)));
    return b.same(
        "BitCount",
        b.mask(
            b.same("BitwiseAnd", b.same("ISub", x, b.constant(x.type(), 1)), b.same("Not", x)),
            b.widthOf(op.operandAt(0))));
  }
}
