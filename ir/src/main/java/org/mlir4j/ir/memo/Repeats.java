package org.mlir4j.ir.memo;

import org.jspecify.annotations.Nullable;

/**
 * A cache by hash, of a fixed size, for things that were seen at least twice. Threads share it
 * without locks, so entries must have only final fields. One that is lost is only made again.
 */
public final class Repeats<T> {
  private final @Nullable Object[] entries;
  private final int[] missed;
  private final int shift;

  /** A cache of at most this many entries, and at least two. */
  public Repeats(int most) {
    int size = Integer.highestOneBit(most);
    entries = new Object[size];
    missed = new int[size];
    shift = Integer.numberOfLeadingZeros(size - 1);
  }

  private int slot(int hash) {
    return (hash * 0x9E3779B9) >>> shift;
  }

  /** The only entry that may be the one of this hash. The caller must check that it is. */
  @SuppressWarnings("unchecked") // Only put stores.
  public @Nullable T candidate(int hash) {
    return (T) entries[slot(hash)];
  }

  /** Notes that there was no entry for a hash, and returns whether that happened before. */
  public boolean missedAgain(int hash) {
    int before = missed[slot(hash)];
    missed[slot(hash)] = hash;
    return before == hash;
  }

  /** Keeps an entry, in place of any other. */
  public void put(int hash, T entry) {
    entries[slot(hash)] = entry;
  }
}
