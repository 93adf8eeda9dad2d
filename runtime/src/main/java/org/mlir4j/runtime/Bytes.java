package org.mlir4j.runtime;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Little-endian integers of 1, 2, 4 or 8 bytes in a byte array. Callers pass a constant size, which
 * the JIT folds.
 */
public final class Bytes {
  private static final VarHandle SHORTS =
      MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private Bytes() {}

  /** The integer, sign-extended. */
  public static long get(byte[] data, int at, int size) {
    return switch (size) {
      case 1 -> data[at];
      case 2 -> (short) SHORTS.get(data, at);
      case 4 -> (int) INTS.get(data, at);
      default -> (long) LONGS.get(data, at);
    };
  }

  /** Writes the low bytes of the value. */
  public static void put(byte[] data, int at, int size, long value) {
    switch (size) {
      case 1 -> data[at] = (byte) value;
      case 2 -> SHORTS.set(data, at, (short) value);
      case 4 -> INTS.set(data, at, (int) value);
      default -> LONGS.set(data, at, value);
    }
  }
}
