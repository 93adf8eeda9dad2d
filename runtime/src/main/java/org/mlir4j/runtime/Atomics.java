package org.mlir4j.runtime;

import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/** Compare-and-set on the cells of memrefs. Floats are compared by their bits. */
public final class Atomics {
  private static final VarHandle BYTES = MethodHandles.arrayElementVarHandle(byte[].class);
  private static final VarHandle SHORTS = MethodHandles.arrayElementVarHandle(short[].class);
  private static final VarHandle INTS = MethodHandles.arrayElementVarHandle(int[].class);
  private static final VarHandle LONGS = MethodHandles.arrayElementVarHandle(long[].class);
  private static final VarHandle FLOATS = MethodHandles.arrayElementVarHandle(float[].class);
  private static final VarHandle DOUBLES = MethodHandles.arrayElementVarHandle(double[].class);
  private static final VarHandle OBJECTS = MethodHandles.arrayElementVarHandle(Object[].class);

  private Atomics() {}

  public static boolean replace(byte[] data, int at, int expected, int value) {
    return BYTES.compareAndSet(data, at, (byte) expected, (byte) value);
  }

  public static boolean replace(short[] data, int at, int expected, int value) {
    return SHORTS.compareAndSet(data, at, (short) expected, (short) value);
  }

  public static boolean replace(int[] data, int at, int expected, int value) {
    return INTS.compareAndSet(data, at, expected, value);
  }

  public static boolean replace(long[] data, int at, long expected, long value) {
    return LONGS.compareAndSet(data, at, expected, value);
  }

  public static boolean replace(float[] data, int at, float expected, float value) {
    return FLOATS.compareAndSet(data, at, expected, value);
  }

  public static boolean replace(double[] data, int at, double expected, double value) {
    return DOUBLES.compareAndSet(data, at, expected, value);
  }

  public static boolean replace(Object[] data, int at, @Nullable Object expected, Object value) {
    return OBJECTS.compareAndSet(data, at, expected, value);
  }

  /** Replaces an integer of several bytes, for which a byte array offers no atomic access. */
  public static boolean replace(byte[] data, int at, int size, long expected, long value) {
    synchronized (data) {
      boolean unchanged = Bytes.get(data, at, size) == expected;
      if (unchanged) {
        Bytes.put(data, at, size, value);
      }
      return unchanged;
    }
  }

  /** Replaces an integer of several bytes in native memory. */
  public static boolean replace(MemorySegment data, int at, int size, long expected, long value) {
    return Memory.replace(data.asSlice(at, size).address(), size, expected, value);
  }
}
