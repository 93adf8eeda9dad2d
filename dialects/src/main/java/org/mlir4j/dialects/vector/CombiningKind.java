package org.mlir4j.dialects.vector;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.AtomicRMWKind;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.schema.Enumeration;

/** How a reduction or a contraction combines two values. */
@Enumeration(attribute = "vector.kind", width = 32)
public enum CombiningKind {
  ADD,
  MUL,
  MINUI,
  MINSI,
  MINNUMF,
  MAXUI,
  MAXSI,
  MAXNUMF,
  AND,
  OR,
  XOR,
  MINIMUMF,
  MAXIMUMF;

  /** The default of a property that holds a kind. */
  static final String DEFAULT = "#vector.kind<add>";

  /** The kind that does what a scalar reduction does; null for {@code assign}. */
  public static @Nullable CombiningKind of(AtomicRMWKind kind) {
    return switch (kind) {
      case ADDF, ADDI -> ADD;
      case MULF, MULI -> MUL;
      case MINU -> MINUI;
      case MINS -> MINSI;
      case MINNUMF -> MINNUMF;
      case MAXU -> MAXUI;
      case MAXS -> MAXSI;
      case MAXNUMF -> MAXNUMF;
      case ANDI -> AND;
      case ORI -> OR;
      case XORI -> XOR;
      case MINIMUMF -> MINIMUMF;
      case MAXIMUMF -> MAXIMUMF;
      case ASSIGN -> null;
    };
  }

  /** The scalar reduction that this is on a type, or on its elements. */
  public AtomicRMWKind on(Type type) {
    boolean real = type.elementOrSelf() instanceof FloatType;
    return switch (this) {
      case ADD -> real ? AtomicRMWKind.ADDF : AtomicRMWKind.ADDI;
      case MUL -> real ? AtomicRMWKind.MULF : AtomicRMWKind.MULI;
      case MINUI -> AtomicRMWKind.MINU;
      case MINSI -> AtomicRMWKind.MINS;
      case MINNUMF -> AtomicRMWKind.MINNUMF;
      case MAXUI -> AtomicRMWKind.MAXU;
      case MAXSI -> AtomicRMWKind.MAXS;
      case MAXNUMF -> AtomicRMWKind.MAXNUMF;
      case AND -> AtomicRMWKind.ANDI;
      case OR -> AtomicRMWKind.ORI;
      case XOR -> AtomicRMWKind.XORI;
      case MINIMUMF -> AtomicRMWKind.MINIMUMF;
      case MAXIMUMF -> AtomicRMWKind.MAXIMUMF;
    };
  }

  /** Whether it can combine values of a type, or its elements. */
  public boolean supports(Type type) {
    return on(type).isFloat()
        ? type.elementOrSelf() instanceof FloatType
        : type.elementOrSelf().isIntegerOrIndex();
  }

  /** Whether arith computes with a type. */
  static boolean isArithmetic(Type type) {
    return !(type.elementOrSelf() instanceof IntegerType integer) || integer.isSignlessInteger();
  }

  /**
   * Builds the op that combines two scalars or vectors.
   *
   * @throws MlirException if they are signed or unsigned integers, for which arith has no ops
   */
  public Value combine(Builder builder, Value lhs, Value rhs) {
    if (!isArithmetic(lhs.type())) {
      throw MlirException.at(
          builder.location(),
          "values of type %s cannot be combined by arith ops, which take only signless integers",
          lhs.type().elementOrSelf());
    }
    return on(lhs.type()).combine(builder, lhs, rhs);
  }

  void verify(Operation op, Type type) {
    if (!supports(type)) {
      throw op.error(
          "%s cannot combine values of type %s",
          name().toLowerCase(Locale.ROOT), type.elementOrSelf());
    }
  }
}
