package org.mlir4j.runtime;

/**
 * The conversions of floats that the JVM has no instruction for. Each rounds once, to nearest even.
 */
public final class FloatCasts {
  private FloatCasts() {}

  public static double fromHalf(int bits) {
    return Float.float16ToFloat((short) bits);
  }

  /** The bits of an f16, sign-extended. */
  public static int toHalf(double x) {
    return Float.floatToFloat16(roundToOdd(x));
  }

  public static double fromBrain(int bits) {
    return Float.intBitsToFloat(bits << 16);
  }

  /** The bits of a bf16, sign-extended. */
  public static int toBrain(double x) {
    int bits = Float.floatToRawIntBits(roundToOdd(x));
    return Double.isNaN(x) ? bits >> 16 | 0x40 : (bits + 0x7FFF + (bits >> 16 & 1)) >> 16;
  }

  /** Keeps a trace of lost bits in the last one, so that rounding again to fewer bits is right. */
  private static float roundToOdd(double x) {
    float nearest = (float) x;
    if (nearest == x || Double.isNaN(x)) {
      return nearest;
    }
    int bits = Float.floatToRawIntBits(nearest);
    return Float.intBitsToFloat((Math.abs(nearest) > Math.abs(x) ? bits - 1 : bits) | 1);
  }

  public static float unsignedToFloat(long value) {
    return value >= 0 ? (float) value : 2 * (float) (value >>> 1 | (value & 1));
  }

  public static double unsignedToDouble(long value) {
    return value >= 0 ? (double) value : 2 * (double) (value >>> 1 | (value & 1));
  }

  /** Rounds toward zero. */
  public static long toUnsigned(double x) {
    return x < 0x1p63 ? (long) x : (long) (x - 0x1p63) | Long.MIN_VALUE;
  }
}
