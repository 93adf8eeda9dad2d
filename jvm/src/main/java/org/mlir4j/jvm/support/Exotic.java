package org.mlir4j.jvm.support;

import java.lang.foreign.MemorySegment;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.number.Rounding;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.runtime.Checks;

/** Wide integers, and the floats that have no fast path, as generated code needs them. */
public final class Exotic {
  private Exotic() {}

  /** A divisor, checked. */
  public static WideInt divisor(WideInt value) {
    if (value.isZero()) {
      throw Checks.divisionByZero();
    }
    return value;
  }

  /** A signed power that wraps; a negative exponent gives the reciprocal, rounded toward zero. */
  public static WideInt power(WideInt base, WideInt exponent) {
    int width = base.width();
    if (exponent.isNegative() && !base.abs().isOne()) {
      return WideInt.one(width).divideSigned(divisor(base));
    }
    return WideInt.of(
        width,
        base.unsignedValue().modPow(exponent.unsignedValue(), BigInteger.ONE.shiftLeft(width)));
  }

  /** A cell of an array, where null stands for zero. */
  public static WideInt orZero(@Nullable WideInt cell, int width) {
    return cell == null ? WideInt.zero(width) : cell;
  }

  /** Reads a wide integer from little-endian bytes. */
  public static WideInt get(byte[] data, int at, int width) {
    return WideInt.read(ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN), at, width);
  }

  /** Writes a wide integer as little-endian bytes. */
  public static void put(byte[] data, int at, WideInt value) {
    value.write(ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN), at);
  }

  /** Reads a wide integer from native memory. */
  public static WideInt get(MemorySegment data, int at, int width) {
    return WideInt.read(bytes(data, at, width), 0, width);
  }

  /** Writes a wide integer to native memory. */
  public static void put(MemorySegment data, int at, WideInt value) {
    value.write(bytes(data, at, value.width()), 0);
  }

  private static ByteBuffer bytes(MemorySegment data, int at, int width) {
    return data.asSlice(at, Math.ceilDiv(width, Byte.SIZE))
        .asByteBuffer()
        .order(ByteOrder.LITTLE_ENDIAN);
  }

  /** A float rounded toward zero; out of range, where the result is poison, it gives zero. */
  public static WideInt toInteger(WideFloat value, int width, boolean signed) {
    return orZero(value.toInteger(width, signed), width);
  }

  /** Negative, zero or positive as a is below, at or above b; NaN if they have no order. */
  public static double compare(WideFloat a, WideFloat b) {
    return switch (a.compare(b)) {
      case LESS -> -1;
      case EQUAL -> 0;
      case GREATER -> 1;
      case UNORDERED -> Double.NaN;
    };
  }

  /**
   * Whether a float is in one of the classes of LLVM's {@code is.fpclass}, which has a bit for
   * each.
   */
  public static boolean isInClass(WideFloat value, int classes) {
    int fromZero = value.isZero() ? 0 : value.isInfinite() ? 3 : value.isNormal() ? 2 : 1;
    int bit =
        value.isNaN()
            ? value.bits().bit(value.format().precision() - 2) ? 1 : 0
            : value.isNegative() ? 5 - fromZero : 6 + fromZero;
    return (classes >> bit & 1) != 0;
  }

  /** The exponent that C's {@code frexp} gives. */
  public static int exponent(double value) {
    return value == 0 || !Double.isFinite(value)
        ? 0
        : Math.abs(value) < Double.MIN_NORMAL
            ? exponent(Math.scalb(value, Long.SIZE)) - Long.SIZE
            : Math.getExponent(value) + 1;
  }

  /** The fraction that C's {@code frexp} gives. */
  public static double fraction(double value) {
    return Math.scalb(value, -exponent(value));
  }

  /** Rounds toward zero. Past the ends of the integer it gives the nearer, and for a NaN 0. */
  public static WideInt toNearestInteger(WideFloat value, int width, boolean signed) {
    WideInt exact = value.roundToIntegral(Rounding.TOWARD_ZERO).toInteger(width, signed);
    if (exact != null || value.isNaN()) {
      return exact != null ? exact : WideInt.zero(width);
    }
    if (value.isNegative()) {
      return signed ? WideInt.signedMin(width) : WideInt.zero(width);
    }
    return signed ? WideInt.signedMax(width) : WideInt.allOnes(width);
  }
}
