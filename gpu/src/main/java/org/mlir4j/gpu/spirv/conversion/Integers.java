package org.mlir4j.gpu.spirv.conversion;

import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;

/** Integer arithmetic that several dialects lower to. */
final class Integers {
  private Integers() {}

  /** The comparison for a predicate, such as {@code SLT}. */
  static String comparison(String predicate) {
    return switch (predicate) {
      case "EQ" -> "IEqual";
      case "NE" -> "INotEqual";
      default -> predicate.charAt(0) + relation(predicate.substring(1));
    };
  }

  /** The end of a comparison's name, for a relation such as {@code LT}. */
  static String relation(String name) {
    return switch (name) {
      case "EQ" -> "Equal";
      case "NE" -> "NotEqual";
      case "LT" -> "LessThan";
      case "LE" -> "LessThanEqual";
      case "GT" -> "GreaterThan";
      default -> "GreaterThanEqual";
    };
  }

  /** condition → condition ? 1 : 0 */
  static Value ofBool(SpirvBuilder b, Value condition, Type type) {
    Value zero = b.constant(type, 0);
    return b.select(condition, b.constant(type, 1), zero);
  }

  /** condition → condition ? -1 : 0 */
  static Value ofSignedBool(SpirvBuilder b, Value condition, Type type) {
    return b.select(condition, b.constant(type, -1), b.constant(type, 0));
  }

  /**
   * n rem m → ±(|n| mod |m|), since Vulkan leaves the signed remainder of negative numbers
   * undefined
   */
  static Value remainder(SpirvBuilder b, Value n, Value m) {
    Value size = b.extended("SAbs", "s_abs", n);
    Value rest = b.same("UMod", size, b.extended("SAbs", "s_abs", m));
    Value isOwnSize = b.test("IEqual", n, size);
    Value negated = b.same("SNegate", rest);
    return b.select(isOwnSize, rest, negated);
  }

  /** ceil(n / m) → same signs and n ≠ 0 ? (n ∓ 1) / m + 1 : -(-n / m) */
  static Value ceilDivide(SpirvBuilder b, Value n, Value m) {
    Value zero = b.constant(n.type(), 0);
    Value one = b.constant(n.type(), 1);
    Value minusOne = b.constant(n.type(), -1);
    Value isPositive = b.test("SGreaterThan", m, zero);
    Value up =
        b.same(
            "IAdd", b.same("SDiv", b.same("IAdd", n, b.select(isPositive, minusOne, one)), m), one);
    Value towardZero = b.same("ISub", zero, b.same("SDiv", b.same("ISub", zero, n), m));
    Value agree = b.same("LogicalEqual", b.test("SGreaterThan", n, zero), isPositive);
    return b.select(b.same("LogicalAnd", agree, b.test("INotEqual", n, zero)), up, towardZero);
  }

  /** ceil(n / m) → n = 0 ? 0 : (n - 1) / m + 1 */
  static Value ceilDivideUnsigned(SpirvBuilder b, Value n, Value m) {
    Value zero = b.constant(n.type(), 0);
    Value one = b.constant(n.type(), 1);
    Value up = b.same("IAdd", b.same("UDiv", b.same("ISub", n, one), m), one);
    return b.select(b.test("IEqual", n, zero), zero, up);
  }

  /** floor(n / m) → n / m, less 1 if the signs differ and something is left */
  static Value floorDivide(SpirvBuilder b, Value n, Value m) {
    Value quotient = b.same("SDiv", n, m);
    Value inexact = b.test("INotEqual", b.same("IMul", quotient, m), n);
    Value differ = b.test("SLessThan", b.same("BitwiseXor", n, m), b.constant(n.type(), 0));
    return b.select(
        b.same("LogicalAnd", inexact, differ),
        b.same("ISub", quotient, b.constant(n.type(), 1)),
        quotient);
  }
}
