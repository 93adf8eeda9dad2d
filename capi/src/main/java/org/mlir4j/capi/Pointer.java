package org.mlir4j.capi;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;

/** A C pointer that is not a handle: an array, a place for a result, or the client's own data. */
record Pointer(long address) {
  static final Pointer NULL = new Pointer(0);

  MemorySegment bytes(long size) {
    return Memory.at(address, size);
  }

  boolean flag(int index) {
    return Memory.flag(address + index);
  }

  long word(long index) {
    return Memory.word(address, index);
  }

  void setWord(long index, long value) {
    Memory.setWord(address, index, value);
  }

  /** The objects of an array of handles. */
  <T> List<T> handles(long count, Class<T> kind) {
    List<T> objects = new ArrayList<>();
    for (long i = 0; i < count; i++) {
      objects.add(new Call().resolve(word(i), kind));
    }
    return objects;
  }
}
