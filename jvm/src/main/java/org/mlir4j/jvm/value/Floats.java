package org.mlir4j.jvm.value;

import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.number.Rounding;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.jvm.code.Condition;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.code.Relation;
import org.mlir4j.jvm.support.Exotic;
import org.mlir4j.runtime.FloatCasts;

/**
 * Arithmetic on the floats of one format. A narrow one is computed as a double and rounded back,
 * which for the basic operations is the same as rounding once. A wide one is computed as a {@link
 * WideFloat}.
 */
public record Floats(FloatFormat format) implements Scalar {
  public static Floats of(Type type) {
    return new Floats(((FloatType) type).format());
  }

  @Override
  public int width() {
    return format.width();
  }

  private Ints bits() {
    return new Ints(width());
  }

  /** Whether the JVM has this type. */
  public boolean isNative() {
    return format == FloatFormat.F32 || format == FloatFormat.F64;
  }

  @Override
  public Class<?> carrier() {
    return format == FloatFormat.F32
        ? float.class
        : format == FloatFormat.F64 ? double.class : bits().carrier();
  }

  @Override
  public Expr constant(WideInt bits) {
    WideFloat value = WideFloat.ofBits(format, bits);
    if (!isNative() || value.isNaN()) {
      return fromBits(bits().constant(bits));
    }
    return format == FloatFormat.F32
        ? new Literal(float.class, (float) value.doubleValue())
        : new Literal(double.class, value.doubleValue());
  }

  @Override
  public Expr toBits(Expr value) {
    return switch (format) {
      case F32 -> JavaCall.of(Float.class, "floatToRawIntBits", value);
      case F64 -> JavaCall.of(Double.class, "doubleToRawLongBits", value);
      default -> value;
    };
  }

  @Override
  public Expr fromBits(Expr bits) {
    return switch (format) {
      case F32 -> JavaCall.of(Float.class, "intBitsToFloat", bits);
      case F64 -> JavaCall.of(Double.class, "longBitsToDouble", bits);
      default -> bits;
    };
  }

  /** The value as a float or a double; exact unless the format is wide. */
  public Expr decode(Expr value) {
    return switch (format) {
      case F32, F64 -> value;
      case F16 -> JavaCall.of(FloatCasts.class, "fromHalf", value);
      case BF16 -> JavaCall.of(FloatCasts.class, "fromBrain", value);
      default -> toWide(value).invoke("doubleValue");
    };
  }

  /** The value nearest to a float or a double. */
  public Expr encode(Expr real) {
    return switch (format) {
      case F32, F64 -> real.cast(carrier());
      case F16 -> JavaCall.of(FloatCasts.class, "toHalf", real.cast(double.class));
      case BF16 -> JavaCall.of(FloatCasts.class, "toBrain", real.cast(double.class));
      default ->
          fromWide(
              JavaCall.of(WideFloat.class, "of", Expr.object(format), real.cast(double.class)));
    };
  }

  /** The value as a {@link WideFloat}. */
  public Expr toWide(Expr value) {
    return JavaCall.of(
        WideFloat.class, "ofBits", Expr.object(format), bits().toWide(toBits(value)));
  }

  /** The value of a {@link WideFloat} of this format. */
  public Expr fromWide(Expr wide) {
    return fromBits(bits().fromWide(wide.invoke("bits")));
  }

  /** The value in another format, rounded if need be. */
  public Expr convert(Expr value, Floats target, Rounding rounding) {
    if (!isWide() && rounding == Rounding.NEAREST_EVEN) {
      return target.encode(decode(value));
    }
    return target.fromWide(
        toWide(value).invoke("convert", Expr.object(target.format), Expr.object(rounding)));
  }

  /** The value nearest to an integer. */
  public Expr fromInteger(Expr value, Ints source, boolean signed) {
    if (source.isWide() || (!isNative() && source.width() > FloatFormat.F64.precision())) {
      return fromWide(
          JavaCall.of(
              WideFloat.class,
              "fromInteger",
              Expr.object(format),
              source.toWide(value),
              Literal.of(signed ? 1 : 0)));
    }
    if (!signed && source.width() == Long.SIZE) {
      return JavaCall.of(
          FloatCasts.class,
          format == FloatFormat.F32 ? "unsignedToFloat" : "unsignedToDouble",
          value);
    }
    return encode(signed ? value : source.resize(value, Ints.I64, false));
  }

  /** The value rounded toward zero. */
  public Expr toInteger(Expr value, Ints target, boolean signed) {
    if (isWide() || target.isWide()) {
      return target.fromWide(
          JavaCall.of(
              Exotic.class,
              "toInteger",
              toWide(value),
              Literal.of(target.width()),
              Literal.of(signed ? 1 : 0)));
    }
    if (!isNative() && target.width() > 0 && target.width() < Long.SIZE) {
      // Out of range the result is poison; like upstream's emulation of these formats, take the
      // nearest.
      long most = (1L << (signed ? target.width() - 1 : target.width())) - 1;
      return target.wrap(
          JavaCall.of(
              Math.class,
              "clamp",
              decode(value).cast(long.class),
              Literal.of(signed ? -most - 1 : 0L),
              Literal.of(most)));
    }
    if (signed) {
      return target.wrap(decode(value));
    }
    return target.wrap(
        target.width() == Long.SIZE
            ? JavaCall.of(FloatCasts.class, "toUnsigned", decode(value).cast(double.class))
            : decode(value).cast(long.class));
  }

  /**
   * As {@link #toInteger}; but past the ends of the target it gives the nearer, and for a NaN 0.
   */
  public Expr toNearestInteger(Expr value, Ints target, boolean signed) {
    if (isNative() && signed && (target.width() == Integer.SIZE || target.width() == Long.SIZE)) {
      return value.cast(target.carrier());
    }
    return target.fromWide(
        JavaCall.of(
            Exotic.class,
            "toNearestInteger",
            toWide(value),
            Literal.of(target.width()),
            Literal.of(signed ? 1 : 0)));
  }

  /** As in Java: with a NaN only {@link Relation#NOT_EQUAL} holds. */
  public Condition compare(Relation relation, Expr a, Expr b) {
    return isWide()
        ? relation.of(
            JavaCall.of(Exotic.class, "compare", toWide(a), toWide(b)), Literal.of(double.class, 0))
        : relation.of(decode(a), decode(b));
  }
}
