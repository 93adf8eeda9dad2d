package org.mlir4j.linalg;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.complex.Complex;
import org.mlir4j.dialects.math.MathDialect;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;

/** The scalar ops that the bodies of named ops are made of, picked by the operands' types. */
public final class Scalars {
  private Scalars() {}

  /** A function of as many scalars as it takes. */
  public static Value apply(Builder builder, ElementwiseKind kind, List<Value> operands) {
    return switch (kind.arity()) {
      case 1 -> unary(builder, kind, operands.get(0));
      case 2 -> binary(builder, kind, operands.get(0), operands.get(1));
      default -> Arith.select(builder, operands.get(0), operands.get(1), operands.get(2));
    };
  }

  private static Value unary(Builder builder, ElementwiseKind kind, Value x) {
    if (!(x.type() instanceof FloatType)) {
      throw undefined(kind, x.type());
    }
    return switch (kind) {
      case EXP -> MathDialect.exp(builder, x);
      case LOG -> MathDialect.log(builder, x);
      case ABS -> MathDialect.absf(builder, x);
      case CEIL -> MathDialect.ceil(builder, x);
      case FLOOR -> MathDialect.floor(builder, x);
      case NEGF -> Arith.negf(builder, x);
      case RECIPROCAL -> Arith.divf(builder, Arith.constantFloat(builder, x.type(), 1), x);
      case ROUND -> MathDialect.round(builder, x);
      case SQRT -> MathDialect.sqrt(builder, x);
      case RSQRT -> MathDialect.rsqrt(builder, x);
      case SQUARE -> Arith.mulf(builder, x, x);
      case TANH -> MathDialect.tanh(builder, x);
      default -> MathDialect.erf(builder, x);
    };
  }

  /** A function of two floats, integers or complex numbers of one type. */
  public static Value binary(Builder builder, ElementwiseKind kind, Value a, Value b) {
    Type type = a.type();
    if (type != b.type()) {
      throw MlirException.of(
          "%s and %s cannot be combined: the types must be equal", type, b.type());
    }
    String name =
        type instanceof FloatType
            ? floatOp(kind)
            : type instanceof ComplexType
                ? complexOp(kind)
                : !(type instanceof IntegerType)
                    ? null
                    : type.bitWidth() == 1 ? booleanOp(kind) : integerOp(kind);
    if (name == null) {
      throw undefined(kind, type);
    }
    return builder
        .create(builder.reusedState(name).addOperand(a).addOperand(b).addResult(type))
        .resultAt(0);
  }

  private static @Nullable String floatOp(ElementwiseKind kind) {
    return switch (kind) {
      case ADD -> "arith.addf";
      case SUB -> "arith.subf";
      case MUL -> "arith.mulf";
      case DIV -> "arith.divf";
      case MAX_SIGNED -> "arith.maximumf";
      case MIN_SIGNED -> "arith.minimumf";
      case POWF -> "math.powf";
      default -> null;
    };
  }

  private static @Nullable String complexOp(ElementwiseKind kind) {
    return switch (kind) {
      case ADD -> "complex.add";
      case SUB -> "complex.sub";
      case MUL -> "complex.mul";
      case DIV -> "complex.div";
      default -> null;
    };
  }

  private static @Nullable String booleanOp(ElementwiseKind kind) {
    return switch (kind) {
      case ADD -> "arith.ori";
      case MUL -> "arith.andi";
      case MAX_SIGNED, MIN_SIGNED -> integerOp(kind);
      default -> null;
    };
  }

  private static @Nullable String integerOp(ElementwiseKind kind) {
    return switch (kind) {
      case ADD -> "arith.addi";
      case SUB -> "arith.subi";
      case MUL -> "arith.muli";
      case DIV -> "arith.divsi";
      case DIV_UNSIGNED -> "arith.divui";
      case MAX_SIGNED -> "arith.maxsi";
      case MIN_SIGNED -> "arith.minsi";
      case MAX_UNSIGNED -> "arith.maxui";
      case MIN_UNSIGNED -> "arith.minui";
      default -> null;
    };
  }

  private static MlirException undefined(ElementwiseKind kind, Type type) {
    return MlirException.of(
        "the function '%s' is not defined for %s",
        ElementwiseKindCases.DEFINITION.keyword(kind), type);
  }

  /** The zero of an integer, index, float or complex type, or of a vector. */
  public static Value zero(Builder builder, Type type) {
    if (type instanceof ComplexType complex) {
      Value part = zero(builder, complex.elementType());
      return Complex.create(builder, part, part);
    }
    return Arith.constantZero(builder, type);
  }

  /** {@code sum + a * b} */
  public static Value multiplyAdd(Builder builder, Value sum, Value a, Value b) {
    return binary(builder, ElementwiseKind.ADD, sum, binary(builder, ElementwiseKind.MUL, a, b));
  }

  /** A scalar as one of another type. */
  public static Value cast(Builder builder, TypeFn how, Type to, Value value) {
    Type from = value.type();
    if (from == to) {
      return value;
    }
    if (to instanceof ComplexType complex && complex.elementType() instanceof FloatType part) {
      return toComplex(builder, how, part, value);
    }
    String name = castOp(from, to, how == TypeFn.CAST_UNSIGNED);
    if (name == null) {
      throw MlirException.of("%s cannot be converted to %s", from, to);
    }
    return builder.create(builder.reusedState(name).addOperand(value).addResult(to)).resultAt(0);
  }

  private static @Nullable String castOp(Type from, Type to, boolean unsigned) {
    if (to instanceof IntegerType) {
      if (from instanceof FloatType) {
        return unsigned ? "arith.fptoui" : "arith.fptosi";
      }
      if (from instanceof IntegerType) {
        return resize(from, to, unsigned ? "arith.extui" : "arith.extsi", "arith.trunci");
      }
      return from instanceof IndexType ? "arith.index_cast" : null;
    }
    if (to instanceof FloatType && from instanceof IntegerType) {
      return unsigned ? "arith.uitofp" : "arith.sitofp";
    }
    return to instanceof FloatType && from instanceof FloatType
        ? resize(from, to, "arith.extf", "arith.truncf")
        : null;
  }

  private static @Nullable String resize(Type from, Type to, String widen, String narrow) {
    return from.bitWidth() == to.bitWidth()
        ? null
        : from.bitWidth() < to.bitWidth() ? widen : narrow;
  }

  private static Value toComplex(Builder builder, TypeFn how, Type part, Value value) {
    if (value.type() instanceof ComplexType from && from.elementType() instanceof FloatType) {
      Value real = Complex.re(builder, value);
      Value imaginary = Complex.im(builder, value);
      return Complex.create(
          builder, cast(builder, how, part, real), cast(builder, how, part, imaginary));
    }
    return Complex.create(
        builder, cast(builder, how, part, value), Arith.constantFloat(builder, part, 0));
  }
}
