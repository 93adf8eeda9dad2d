package org.mlir4j.runtime;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Little-endian integers of 1, 2, 4 or 8 bytes in a byte array or in native memory. Callers pass a
 * constant size, which the JIT folds.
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

  /** As {@link #get(byte[], int, int)}. */
  public static long get(MemorySegment data, int at, int size) {
    return switch (size) {
      case 1 -> data.get(ValueLayout.JAVA_BYTE, at);
      case 2 -> data.get(ValueLayout.JAVA_SHORT_UNALIGNED, at);
      case 4 -> data.get(ValueLayout.JAVA_INT_UNALIGNED, at);
      default -> data.get(ValueLayout.JAVA_LONG_UNALIGNED, at);
    };
  }

  /** As {@link #put(byte[], int, int, long)}. */
  public static void put(MemorySegment data, int at, int size, long value) {
    switch (size) {
      case 1 -> data.set(ValueLayout.JAVA_BYTE, at, (byte) value);
      case 2 -> data.set(ValueLayout.JAVA_SHORT_UNALIGNED, at, (short) value);
      case 4 -> data.set(ValueLayout.JAVA_INT_UNALIGNED, at, (int) value);
      default -> data.set(ValueLayout.JAVA_LONG_UNALIGNED, at, value);
    }
  }

  /** Copies cells between two arrays of one type, or bytes between two segments. */
  public static void copy(Object from, int start, Object to, int at, int count) {
    if (from instanceof MemorySegment segment) {
      MemorySegment.copy(segment, start, (MemorySegment) to, at, count);
    } else {
      System.arraycopy(from, start, to, at, count);
    }
  }

  /** Copies runs between arrays. Each run is three numbers: from where, to where, and how long. */
  public static void copyRuns(Object source, Object target, int[] runs) {
    for (int i = 0; i < runs.length; i += 3) {
      System.arraycopy(source, runs[i], target, runs[i + 1], runs[i + 2]);
    }
  }

  /** The memory of an array of numbers. */
  public static MemorySegment segmentOf(Object array) {
    return switch (array) {
      case byte[] cells -> MemorySegment.ofArray(cells);
      case short[] cells -> MemorySegment.ofArray(cells);
      case int[] cells -> MemorySegment.ofArray(cells);
      case long[] cells -> MemorySegment.ofArray(cells);
      case float[] cells -> MemorySegment.ofArray(cells);
      default -> MemorySegment.ofArray((double[]) array);
    };
  }
}
