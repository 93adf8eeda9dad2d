package org.mlir4j.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The guard that all recursive code passes through. It counts depth, and moves deep recursion to a
 * thread with a large stack, so that deep IR works on an ordinary thread.
 *
 * <p>Code that knows its depth beforehand asks {@link #needsLargeStack(int)} and needs no instance.
 */
public final class Nesting {
  /** How deep regions, types, attributes, locations and affine expressions may each nest. */
  public static final int LIMIT = 10_000;

  /** Room for what surrounds the nest in a file: the module, a function, the innermost leaf. */
  private static final int SLACK = 16;

  private static final int SAFE_ON_ANY_THREAD = 64;

  /** Address space only: pages are committed as the recursion reaches them. */
  private static final long LARGE_STACK_BYTES = 512L << 20;

  private int depth;

  /** Whether the caller must repeat its call inside {@link #callOnLargeStack}. */
  public boolean needsLargeStack() {
    return needsLargeStack(depth);
  }

  /** Whether recursion this deep could overflow the current thread's stack. */
  public static boolean needsLargeStack(int depth) {
    return depth >= SAFE_ON_ANY_THREAD && !(Thread.currentThread() instanceof LargeStackThread);
  }

  /** Whether a nest this deep must be refused. */
  public static boolean exceedsLimit(int depth) {
    return depth > LIMIT + SLACK;
  }

  /** Goes one level down. Returns false past the limit, where the caller reports an error. */
  public boolean enter() {
    return !exceedsLimit(++depth);
  }

  /** Comes one level up. */
  public void leave() {
    depth--;
  }

  /** The levels entered and not left. */
  public int depth() {
    return depth;
  }

  /** Runs the work on a thread with a large stack, which may be this one, and waits for it. */
  public static void runOnLargeStack(Runnable work) {
    if (Thread.currentThread() instanceof LargeStackThread) {
      work.run();
    } else {
      start(work).finish();
    }
  }

  /** As {@link #runOnLargeStack}, for work with a result. */
  public static <T extends @Nullable Object> T callOnLargeStack(Supplier<T> work) {
    List<T> result = new ArrayList<>(1);
    runOnLargeStack(() -> result.add(work.get()));
    return result.getFirst();
  }

  /**
   * Runs work that does not use this guard on a new thread with a stack of this size, and waits for
   * it.
   */
  public static void runOnStackOf(long bytes, Runnable work) {
    LargeStackThread thread = new LargeStackThread(work, bytes);
    thread.start();
    thread.finish();
  }

  /** Starts the work on a new thread with a large stack. */
  public static LargeStackThread start(Runnable work) {
    LargeStackThread thread = new LargeStackThread(work, LARGE_STACK_BYTES);
    thread.start();
    return thread;
  }

  /** A thread on which recursion to the limit is safe. */
  public static final class LargeStackThread extends Thread {
    private final Runnable work;
    private @Nullable Throwable failure;

    private LargeStackThread(Runnable work, long stackBytes) {
      super(null, null, "mlir4j", stackBytes);
      this.work = work;
      setDaemon(true);
    }

    @Override
    public void run() {
      try {
        work.run();
      } catch (RuntimeException | Error e) {
        failure = e;
      }
    }

    /** Waits for the work, and throws what it threw. An interrupt is kept for the caller. */
    public void finish() {
      boolean interrupted = false;
      while (isAlive()) {
        try {
          join();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
      if (interrupted) {
        Thread.currentThread().interrupt();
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
