package org.mlir4j.runtime;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;
import java.util.Objects;

/**
 * The process's memory, by address. Only the first page is guarded, which catches null pointers;
 * all else is as unchecked as in C.
 */
public final class Memory {
  private static final long GUARD = 4096;

  /** All memory after the first page. */
  public static final MemorySegment ALL =
      MemorySegment.ofAddress(GUARD).reinterpret(Long.MAX_VALUE - GUARD);

  private static final VarHandle INTS = JAVA_INT.varHandle();
  private static final VarHandle LONGS = JAVA_LONG.varHandle();

  private Memory() {}

  /** Where an address is in {@link #ALL}. */
  public static long offset(long address) {
    return Objects.checkIndex(address - GUARD, Long.MAX_VALUE - GUARD);
  }

  public static int get8(long address) {
    return ALL.get(JAVA_BYTE, address - GUARD);
  }

  public static int get16(long address) {
    return ALL.get(JAVA_SHORT_UNALIGNED, address - GUARD);
  }

  public static int get32(long address) {
    return ALL.get(JAVA_INT_UNALIGNED, address - GUARD);
  }

  public static long get64(long address) {
    return ALL.get(JAVA_LONG_UNALIGNED, address - GUARD);
  }

  public static float getFloat(long address) {
    return ALL.get(JAVA_FLOAT_UNALIGNED, address - GUARD);
  }

  public static double getDouble(long address) {
    return ALL.get(JAVA_DOUBLE_UNALIGNED, address - GUARD);
  }

  public static void put8(long address, int value) {
    ALL.set(JAVA_BYTE, address - GUARD, (byte) value);
  }

  public static void put16(long address, int value) {
    ALL.set(JAVA_SHORT_UNALIGNED, address - GUARD, (short) value);
  }

  public static void put32(long address, int value) {
    ALL.set(JAVA_INT_UNALIGNED, address - GUARD, value);
  }

  public static void put64(long address, long value) {
    ALL.set(JAVA_LONG_UNALIGNED, address - GUARD, value);
  }

  public static void putFloat(long address, float value) {
    ALL.set(JAVA_FLOAT_UNALIGNED, address - GUARD, value);
  }

  public static void putDouble(long address, double value) {
    ALL.set(JAVA_DOUBLE_UNALIGNED, address - GUARD, value);
  }

  /** An integer of one to eight bytes, zero-extended. */
  public static long get(long address, int size) {
    long value = 0;
    for (int i = 0; i < size; i++) {
      value |= (get8(address + i) & 0xFFL) << (Byte.SIZE * i);
    }
    return value;
  }

  /** Writes the low bytes of a value. */
  public static void put(long address, int size, long value) {
    for (int i = 0; i < size; i++) {
      put8(address + i, (int) (value >> (Byte.SIZE * i)));
    }
  }

  /** Copies bytes, which may overlap. */
  public static void move(long to, long from, long count) {
    if (count != 0) {
      MemorySegment.copy(ALL, from - GUARD, ALL, to - GUARD, count);
    }
  }

  public static void fill(long address, int value, long count) {
    if (count != 0) {
      slice(address, count).fill((byte) value);
    }
  }

  /** Some bytes as a segment. */
  public static MemorySegment slice(long address, long count) {
    return ALL.asSlice(address - GUARD, count);
  }

  /** An address as the foreign-function API takes it. */
  public static MemorySegment pointer(long address) {
    return slice(address, 0);
  }

  public static long addressOf(MemorySegment segment) {
    return segment.address();
  }

  /** One of the eight-byte words of a segment. */
  public static long word(MemorySegment segment, int index) {
    return segment.getAtIndex(JAVA_LONG_UNALIGNED, index);
  }

  /** The C string at an address, with a character for each byte. */
  public static String string(long address) {
    return ALL.getString(address - GUARD, ISO_8859_1);
  }

  /**
   * Atomically replaces an aligned integer of one, two, four or eight bytes if it is as expected,
   * and says whether it was.
   */
  public static boolean replace(long address, int size, long expected, long value) {
    if (address % size != 0) {
      throw new Fault("an atomic access is not aligned");
    }
    if (size == Long.BYTES) {
      return LONGS.compareAndSet(ALL, address - GUARD, expected, value);
    }
    long word = (address & -Integer.BYTES) - GUARD;
    int shift = (int) (address % Integer.BYTES) * Byte.SIZE;
    int mask = (int) ((1L << (Byte.SIZE * size)) - 1) << shift;
    for (int old = (int) INTS.getVolatile(ALL, word);
        ((old ^ ((int) expected << shift)) & mask) == 0;
        old = (int) INTS.getVolatile(ALL, word)) {
      if (INTS.compareAndSet(ALL, word, old, (old & ~mask) | (((int) value << shift) & mask))) {
        return true;
      }
    }
    return false;
  }

  /** Keeps earlier accesses before later writes. */
  public static void release() {
    VarHandle.releaseFence();
  }

  /** Keeps earlier reads before later accesses. */
  public static void acquire() {
    VarHandle.acquireFence();
  }

  /** Keeps the accesses before it apart from those after. */
  public static void fence() {
    VarHandle.fullFence();
  }
}
