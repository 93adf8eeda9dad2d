package org.mlir4j.gpu.spirv.conversion;

import java.util.Locale;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.FloatType;

/** Combines two converted values as a reduction does. */
final class Combining {
  private Combining() {}

  static boolean isSigned(CombiningKind kind) {
    return kind == CombiningKind.MAXSI || kind == CombiningKind.MINSI;
  }

  /** The converted value, with the upper bits that a comparison of this kind needs. */
  static Value operand(SpirvBuilder b, CombiningKind kind, Value value) {
    return switch (kind) {
      case MAXSI, MINSI -> b.signed(value);
      case MAXUI, MINUI -> b.unsigned(value);
      default -> b.in(value);
    };
  }

  static boolean spreadsNan(CombiningKind kind) {
    return kind == CombiningKind.MAXIMUMF || kind == CombiningKind.MINIMUMF;
  }

  /** How SPIR-V's names for it on a type end, such as {@code FMax}. */
  static String name(CombiningKind kind, Type type) {
    if (type.elementOrSelf().isSignlessInteger(1)) {
      return switch (kind) {
        case ADD, XOR -> "LogicalXor";
        case OR, MAXUI, MINSI -> "LogicalOr";
        default -> "LogicalAnd";
      };
    }
    String family = type.elementOrSelf() instanceof FloatType ? "F" : "I";
    return switch (kind) {
      case ADD -> family + "Add";
      case MUL -> family + "Mul";
      case MINUI -> "UMin";
      case MINSI -> "SMin";
      case MAXUI -> "UMax";
      case MAXSI -> "SMax";
      case MINNUMF, MINIMUMF -> "FMin";
      case MAXNUMF, MAXIMUMF -> "FMax";
      case AND -> "BitwiseAnd";
      case OR -> "BitwiseOr";
      case XOR -> "BitwiseXor";
    };
  }

  /**
   * GLSL leaves the minimum with a NaN undefined and OpenCL ignores the NaN, so where one may come
   * it is tested for.
   */
  static Value apply(SpirvBuilder b, CombiningKind kind, Value x, Value y, boolean mayBeNan) {
    String name = name(kind, x.type());
    if (!name.endsWith("Min") && !name.endsWith("Max")) {
      return b.same(name.equals("LogicalXor") ? "LogicalNotEqual" : name, x, y);
    }
    boolean real = name.charAt(0) == 'F';
    Value plain =
        b.extended(
            name,
            (name.charAt(0) + (real ? "" : "_") + name.substring(1)).toLowerCase(Locale.ROOT),
            x,
            y);
    boolean spreads = spreadsNan(kind);
    if (!real || !mayBeNan || (!spreads && !b.isShader())) {
      return plain;
    }
    Value xIsNan = b.test("IsNan", x);
    Value yIsNan = b.test("IsNan", y);
    return b.select(yIsNan, spreads ? y : x, b.select(xIsNan, spreads ? x : y, plain));
  }
}
