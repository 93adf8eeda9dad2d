package org.mlir4j.capi;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The numbers that C holds in place of Java objects. A handle is a slot and how often that slot has
 * been used, so a stale one is recognised. Any thread may use any handle.
 */
final class Handles {
  /** Clients may take a handle for an aligned pointer, and keep tags in its low bits. */
  private static final int TAG_BITS = 3;

  private static final int GENERATION_SHIFT = TAG_BITS + Integer.SIZE;

  /** An object that C holds, and the session that it ends with. */
  record Entry(long handle, Object object, Session owner) {}

  private volatile AtomicReferenceArray<@Nullable Entry> slots = new AtomicReferenceArray<>(1024);
  private int used;

  /** The last handles of the slots that are free. */
  private long[] freed = new long[64];

  private int freedCount;

  /** A new handle for an object. */
  synchronized Entry add(Object object, Session owner) {
    long last = freedCount > 0 ? freed[--freedCount] : (long) used++ << TAG_BITS;
    if (used > slots.length()) {
      AtomicReferenceArray<@Nullable Entry> more = new AtomicReferenceArray<>(2 * slots.length());
      for (int i = 0; i < slots.length(); i++) {
        more.setPlain(i, slots.getPlain(i));
      }
      slots = more;
    }
    Entry entry = new Entry(last + (1L << GENERATION_SHIFT), object, owner);
    slots.setRelease(slotOf(last), entry);
    return entry;
  }

  /** What a handle stands for, or null if it is stale or was never given out. */
  @Nullable Entry find(long handle) {
    AtomicReferenceArray<@Nullable Entry> all = slots;
    int slot = slotOf(handle);
    Entry entry = slot >= 0 && slot < all.length() ? all.getAcquire(slot) : null;
    return entry != null && entry.handle == handle ? entry : null;
  }

  /** Makes a handle stale. A slot whose generations have run out is not used again. */
  synchronized void remove(long handle) {
    if (find(handle) == null) {
      return;
    }
    slots.setRelease(slotOf(handle), null);
    if (handle >> GENERATION_SHIFT != -1) {
      freed = freedCount == freed.length ? Arrays.copyOf(freed, 2 * freedCount) : freed;
      freed[freedCount++] = handle;
    }
  }

  /** How many slots the table has ever needed at once. */
  synchronized int capacity() {
    return used;
  }

  private static int slotOf(long handle) {
    return (int) (handle >>> TAG_BITS);
  }
}
