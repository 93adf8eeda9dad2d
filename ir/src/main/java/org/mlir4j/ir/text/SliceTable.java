package org.mlir4j.ir.text;

import org.jspecify.annotations.Nullable;

/** A cache whose keys are runs of bytes in one text, so that a lookup makes no string. */
final class SliceTable<T> {
  /** Past this many collisions an entry is not kept, so that no input can make lookups slow. */
  private static final int LONGEST_CHAIN = 8;

  private record Entry<T>(int start, int length, int hash, T value, @Nullable Entry<T> next) {}

  private final byte[] text;
  private @Nullable Entry<T>[] buckets = newBuckets(64);
  private int size;

  SliceTable(byte[] text) {
    this.text = text;
  }

  @SuppressWarnings("unchecked")
  private static <T> @Nullable Entry<T>[] newBuckets(int count) {
    return (Entry<T>[]) new Entry<?>[count];
  }

  static int hash(byte[] text, int start, int end) {
    int hash = 0;
    for (int at = start; at < end; at++) {
      hash = 67 * hash + text[at];
    }
    return hash ^ (hash >>> 15);
  }

  static boolean same(byte[] text, int a, int b, int length) {
    for (int i = 0; i < length; i++) {
      if (text[a + i] != text[b + i]) {
        return false;
      }
    }
    return true;
  }

  @Nullable T get(int start, int end) {
    int hash = hash(text, start, end);
    for (Entry<T> entry = buckets[hash & (buckets.length - 1)]; entry != null; entry = entry.next) {
      if (entry.hash == hash
          && entry.length == end - start
          && same(text, entry.start, start, entry.length)) {
        return entry.value;
      }
    }
    return null;
  }

  int size() {
    return size;
  }

  void put(int start, int end, T value) {
    if (++size > buckets.length) {
      @Nullable Entry<T>[] old = buckets;
      buckets = newBuckets(4 * old.length);
      for (Entry<T> head : old) {
        for (Entry<T> entry = head; entry != null; entry = entry.next) {
          link(entry.start, entry.length, entry.hash, entry.value);
        }
      }
    }
    link(start, end - start, hash(text, start, end), value);
  }

  private void link(int start, int length, int hash, T value) {
    int bucket = hash & (buckets.length - 1);
    int chain = 0;
    for (Entry<T> entry = buckets[bucket]; entry != null; entry = entry.next) {
      chain++;
    }
    if (chain < LONGEST_CHAIN) {
      buckets[bucket] = new Entry<>(start, length, hash, value, buckets[bucket]);
    }
  }
}
