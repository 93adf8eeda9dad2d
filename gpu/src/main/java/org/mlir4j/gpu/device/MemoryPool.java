package org.mlir4j.gpu.device;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.mlir4j.ir.MlirException;

/**
 * Device memory that was given back, to be used again: a driver is slow to allocate, and waits for
 * the device to free.
 */
final class MemoryPool {
  private static final int MOST_SPARES = 256;
  private static final int GRANULE = 256;

  private record Spare(long memory, long bytes) {}

  private final Driver driver;
  private final Deque<Spare> spares = new ArrayDeque<>();

  /** What any thread has given back since the last call of {@link #take}. */
  private final Queue<Spare> returned = new ConcurrentLinkedQueue<>();

  MemoryPool(Driver driver) {
    this.driver = driver;
  }

  private static long rounded(long bytes) {
    return Math.ceilDiv(Math.max(1, bytes), GRANULE) * GRANULE;
  }

  /** Memory that holds anything. */
  long take(long bytes) {
    long size = rounded(bytes);
    for (Spare spare = returned.poll(); spare != null; spare = returned.poll()) {
      spares.addFirst(spare);
    }
    for (Iterator<Spare> each = spares.iterator(); each.hasNext(); ) {
      Spare spare = each.next();
      if (spare.bytes == size) {
        each.remove();
        return spare.memory;
      }
    }
    keepAtMost(MOST_SPARES);
    long memory = driver.allocate(size);
    if (memory == 0) {
      keepAtMost(0);
      memory = driver.allocate(size);
    }
    if (memory == 0) {
      throw MlirException.of(
          "%s has no memory left for a buffer of %s bytes", driver.name(), bytes);
    }
    return memory;
  }

  private void keepAtMost(int count) {
    while (spares.size() > count) {
      driver.free(spares.removeLast().memory);
    }
  }

  /** Takes back memory of the size that was asked for. Any thread may call this, at any time. */
  void give(long memory, long bytes) {
    returned.add(new Spare(memory, rounded(bytes)));
  }
}
