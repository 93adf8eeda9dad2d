package org.mlir4j.runtime;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/**
 * Memrefs as lowered code and C see them: two pointers, an offset, sizes and strides, in words of
 * eight bytes.
 */
public final class Descriptors {
  private static final int ALIGNED = 1;
  private static final int OFFSET = 2;
  private static final int SIZES = 3;

  private Descriptors() {}

  /** How many words the descriptor of a rank has. */
  public static int words(int rank) {
    return SIZES + 2 * rank;
  }

  /** Writes the descriptor of a buffer that lies in native memory. */
  public static void write(long address, Buffer buffer) {
    long start = ((MemorySegment) buffer.data()).address();
    set(address, 0, start);
    set(address, ALIGNED, start + buffer.base());
    set(address, OFFSET, buffer.offset());
    for (int d = 0; d < buffer.rank(); d++) {
      set(address, SIZES + d, buffer.size(d));
      set(address, SIZES + buffer.rank() + d, buffer.stride(d));
    }
  }

  /** The buffer that a descriptor shows. */
  public static Buffer read(long rank, long address, int elementBytes) {
    int[] sizes = new int[Checks.size(rank)];
    int[] strides = new int[sizes.length];
    Arrays.setAll(sizes, d -> Checks.size(get(address, SIZES + d)));
    Arrays.setAll(strides, d -> Checks.fit(get(address, SIZES + sizes.length + d)));
    long start = get(address, ALIGNED);
    return Buffer.of(
        start == 0 ? MemorySegment.NULL : Memory.slice(start, Integer.MAX_VALUE),
        0,
        elementBytes,
        Checks.fit(get(address, OFFSET)),
        sizes,
        strides);
  }

  /** As {@link #read}, from the address of a rank and a pointer to the descriptor. */
  public static Buffer readUnranked(long address, int elementBytes) {
    return read(get(address, 0), get(address, 1), elementBytes);
  }

  private static long get(long address, int word) {
    return Memory.get64(address + (long) Long.BYTES * word);
  }

  private static void set(long address, int word, long value) {
    Memory.put64(address + (long) Long.BYTES * word, value);
  }
}
