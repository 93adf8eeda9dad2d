package org.mlir4j.runtime;

import java.lang.foreign.MemorySegment;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs the chunks of one parallel loop at a time on several threads. A worker spins briefly between
 * loops, so that short ones gain too, then parks, and ends when it has long had nothing to do.
 */
public final class Workers {
  /**
   * The stack of a thread that runs compiled code: ample for recursion, and soon full if that has
   * no end.
   */
  public static final long STACK_BYTES = 64L << 20;

  private static final long SPIN_NANOS = 100_000;
  private static final long IDLE_NANOS = 1_000_000_000;

  /** How many segments the calls on this thread have that no other thread may touch. */
  private static final ThreadLocal<int[]> CONFINED = ThreadLocal.withInitial(() -> new int[1]);

  private static final Thread STRANGER = new Thread(null, null, "stranger", 0, false);

  private final @Nullable Thread[] threads;
  private final AtomicReference<@Nullable Loop> current = new AtomicReference<>();

  /** Workers that make this many threads together with the caller. They start on first use. */
  public Workers(int threadCount) {
    threads = new Thread[Math.max(0, threadCount - 1)];
  }

  /**
   * Runs chunks 0 to {@code count - 1}, and throws what the earliest failed one threw. While
   * another loop has the workers, all run on the calling thread.
   */
  public void run(int count, IntConsumer body) {
    Loop loop = new Loop(count, body);
    boolean shared = count > 1 && CONFINED.get()[0] == 0 && current.compareAndSet(null, loop);
    try {
      if (shared) {
        wake(Math.min(threads.length, count - 1));
      }
      loop.work();
      loop.await();
    } finally {
      if (shared) {
        current.set(null);
      }
    }
  }

  /**
   * Counts a segment that a call takes (1) or gives back (-1). While one is confined to this
   * thread, loops stay on it.
   */
  public static void lend(MemorySegment segment, int change) {
    if (!segment.isAccessibleBy(STRANGER)) {
      CONFINED.get()[0] += change;
    }
  }

  private void wake(int count) {
    for (int i = 0; i < count; i++) {
      Thread thread = threads[i];
      if (thread != null && thread.isAlive()) {
        LockSupport.unpark(thread);
      } else {
        threads[i] =
            Thread.ofPlatform()
                .name("mlir4j-worker")
                .daemon()
                .stackSize(STACK_BYTES)
                .start(this::serve);
      }
    }
  }

  private void serve() {
    long lastWork = System.nanoTime();
    for (long idle = 0; idle < IDLE_NANOS; idle = System.nanoTime() - lastWork) {
      Loop loop = current.get();
      if (loop != null && loop.work()) {
        lastWork = System.nanoTime();
      } else if (idle < SPIN_NANOS) {
        Thread.onSpinWait();
      } else {
        LockSupport.parkNanos(IDLE_NANOS);
      }
    }
  }

  /** One run of a loop, whose chunks are claimed in order. */
  private static final class Loop {
    private final int count;
    private final IntConsumer body;
    private final Thread caller = Thread.currentThread();
    private final AtomicInteger claimed = new AtomicInteger();
    private final AtomicInteger finished = new AtomicInteger();
    private volatile int failedChunk = Integer.MAX_VALUE;
    private volatile @Nullable Throwable failure;

    Loop(int count, IntConsumer body) {
      this.count = count;
      this.body = body;
    }

    /** Runs chunks until all are claimed, and tells whether any was left. */
    boolean work() {
      if (claimed.get() >= count) {
        return false;
      }
      for (int chunk = claimed.getAndIncrement();
          chunk < count;
          chunk = claimed.getAndIncrement()) {
        try {
          if (chunk < failedChunk) {
            body.accept(chunk);
          }
        } catch (RuntimeException | Error e) {
          fail(chunk, e);
        }
        if (finished.incrementAndGet() == count && !Thread.currentThread().equals(caller)) {
          LockSupport.unpark(caller);
        }
      }
      return true;
    }

    private synchronized void fail(int chunk, Throwable cause) {
      if (chunk < failedChunk) {
        failedChunk = chunk;
        failure = cause;
      }
    }

    void await() {
      long start = System.nanoTime();
      while (finished.get() < count) {
        if (System.nanoTime() - start < SPIN_NANOS) {
          Thread.onSpinWait();
        } else {
          LockSupport.park(this);
        }
      }
      if (failure instanceof RuntimeException exception) {
        throw exception;
      }
      if (failure instanceof Error error) {
        throw error;
      }
    }
  }
}
