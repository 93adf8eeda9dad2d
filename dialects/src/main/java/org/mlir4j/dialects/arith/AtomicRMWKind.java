package org.mlir4j.dialects.arith;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.schema.Enumeration;

/** A way to combine two values, in a reduction or an atomic update. */
@Enumeration
public enum AtomicRMWKind {
  ADDF,
  ADDI,
  ANDI,
  ASSIGN,
  MAXIMUMF,
  MAXNUMF,
  MAXS,
  MAXU,
  MINIMUMF,
  MINNUMF,
  MINS,
  MINU,
  MULF,
  MULI,
  ORI,
  XORI;

  /** What an op of two operands is a step of; null if it is no such op. */
  public static @Nullable AtomicRMWKind of(Operation combiner) {
    return switch (combiner) {
      case AddFOp _ -> ADDF;
      case MulFOp _ -> MULF;
      case AddIOp _ -> ADDI;
      case MulIOp _ -> MULI;
      case AndIOp _ -> ANDI;
      case OrIOp _ -> ORI;
      case XOrIOp _ -> XORI;
      case MinSIOp _ -> MINS;
      case MaxSIOp _ -> MAXS;
      case MinUIOp _ -> MINU;
      case MaxUIOp _ -> MAXU;
      case MinimumFOp _ -> MINIMUMF;
      case MaximumFOp _ -> MAXIMUMF;
      case MinNumFOp _ -> MINNUMF;
      case MaxNumFOp _ -> MAXNUMF;
      default -> null;
    };
  }

  /**
   * Whether it is for floats only. {@code assign} is for any type, and the rest are for integers.
   */
  public boolean isFloat() {
    return switch (this) {
      case ADDF, MULF, MAXIMUMF, MAXNUMF, MINIMUMF, MINNUMF -> true;
      default -> false;
    };
  }

  /** Builds the op that combines the two. {@code assign} just gives the second. */
  public Value combine(Builder builder, Value lhs, Value rhs) {
    return switch (this) {
      case ASSIGN -> rhs;
      case ADDF -> Arith.addf(builder, lhs, rhs);
      case ADDI -> Arith.addi(builder, lhs, rhs);
      case ANDI -> Arith.andi(builder, lhs, rhs);
      case MAXIMUMF -> Arith.maximumf(builder, lhs, rhs);
      case MAXNUMF -> Arith.maxnumf(builder, lhs, rhs);
      case MAXS -> Arith.maxsi(builder, lhs, rhs);
      case MAXU -> Arith.maxui(builder, lhs, rhs);
      case MINIMUMF -> Arith.minimumf(builder, lhs, rhs);
      case MINNUMF -> Arith.minnumf(builder, lhs, rhs);
      case MINS -> Arith.minsi(builder, lhs, rhs);
      case MINU -> Arith.minui(builder, lhs, rhs);
      case MULF -> Arith.mulf(builder, lhs, rhs);
      case MULI -> Arith.muli(builder, lhs, rhs);
      case ORI -> Arith.ori(builder, lhs, rhs);
      case XORI -> Arith.xori(builder, lhs, rhs);
    };
  }

  /**
   * The constant that a reduction starts from.
   *
   * @throws MlirException for {@code assign}, or a type that this kind is not for
   */
  public Attribute identity(Type type) {
    Type element = type.elementOrSelf();
    if (isFloat() ? !(element instanceof FloatType) : !element.isIntegerOrIndex()) {
      throw MlirException.of(
          "%s cannot combine values of type %s", name().toLowerCase(Locale.ROOT), type);
    }
    return switch (this) {
      case ASSIGN -> throw MlirException.of("assign is not a reduction: it has no identity");
      case ADDF -> Constants.real(type, 0);
      case MULF -> Constants.real(type, 1);
      case MAXIMUMF -> extreme(type, true);
      case MINIMUMF -> extreme(type, false);
      case MAXNUMF -> Constants.real(type, Math.copySign(Double.NaN, -1));
      case MINNUMF -> Constants.real(type, Double.NaN);
      case ADDI, MAXU, ORI, XORI -> Constants.integer(type, 0);
      case ANDI, MINU -> Constants.integer(type, -1);
      case MULI -> Constants.integer(type, 1);
      case MAXS -> Constants.ofBits(type, WideInt.signedMin(element.bitWidth()));
      case MINS -> Constants.ofBits(type, WideInt.signedMax(element.bitWidth()));
    };
  }

  /** Builds the {@link #identity(Type)}. */
  public Value identity(Builder builder, Type type) {
    return Arith.constant(builder, identity(type));
  }

  private static Attribute extreme(Type type, boolean negative) {
    FloatFormat format = Constants.format(type);
    return Constants.ofBits(
        type,
        (format.hasInfinity()
                ? WideFloat.infinity(format, negative)
                : WideFloat.largest(format, negative))
            .bits());
  }
}
