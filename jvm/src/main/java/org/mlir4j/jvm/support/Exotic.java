package org.mlir4j.jvm.support;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;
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
}
