package org.mlir4j.capi;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import org.mlir4j.ir.MlirException;

/** The memory of the C program, by address. */
final class Memory {
  private static final MemorySegment ALL = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

  private Memory() {}

  static long word(long address) {
    return ALL.get(ValueLayout.JAVA_LONG_UNALIGNED, address);
  }

  static long word(long address, long index) {
    return word(address + index * Long.BYTES);
  }

  static void setWord(long address, long index, long value) {
    ALL.set(ValueLayout.JAVA_LONG_UNALIGNED, address + index * Long.BYTES, value);
  }

  static boolean flag(long address) {
    return ALL.get(ValueLayout.JAVA_BYTE, address) != 0;
  }

  static MemorySegment at(long address, long size) {
    if (size < 0 || (address == 0 && size > 0)) {
      throw MlirException.of("an array of %s bytes cannot lie at address %s", size, address);
    }
    return ALL.asSlice(address, size);
  }

  static byte[] bytes(long address, long size) {
    return at(address, size).toArray(ValueLayout.JAVA_BYTE);
  }

  /** The string that ends at the first zero. */
  static String string(long address) {
    return ALL.getString(address);
  }

  static long length(long string) {
    long length = 0;
    while (flag(string + length)) {
      length++;
    }
    return length;
  }
}
