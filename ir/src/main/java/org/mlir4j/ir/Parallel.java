package org.mlir4j.ir;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Spreads independent pieces of work over a context's threads, with the outcome of a plain loop.
 */
public final class Parallel {
  /** Reading fewer functions than this does not repay starting a thread. */
  public static final int WORTHWHILE_OPS = 64;

  /** The same for the blocks of one region. */
  public static final int WORTHWHILE_BLOCKS = 512;

  private static final int RUNS_PER_THREAD = 8;

  /** What the current piece wants done once the pieces before it are done. */
  private static final ThreadLocal<@Nullable List<Runnable>> DEFERRED = new ThreadLocal<>();

  private final IntConsumer work;
  private final AtomicInteger next = new AtomicInteger();
  private final Map<Integer, List<Runnable>> deferred = new TreeMap<>();
  private volatile int end;

  /** How many pieces a thread takes at once. Neighbours lie together in memory. */
  private final int stride;

  private Parallel(int count, int threads, IntConsumer work) {
    this.work = work;
    end = count;
    stride = Math.clamp(count / (threads * 8L * RUNS_PER_THREAD), 1, WORTHWHILE_OPS);
  }

  /**
   * Runs the work for each number below the count. If pieces throw, the lowest one's exception is
   * rethrown. Inside a piece, a further call runs on that piece's thread.
   */
  public static void forEach(Context context, int count, IntConsumer work) {
    int threads = Math.min(context.threads(), count);
    if (threads <= 1 || DEFERRED.get() != null) {
      for (int i = 0; i < count; i++) {
        work.accept(i);
      }
      return;
    }
    Parallel job = new Parallel(count, threads, work);
    List<Nesting.LargeStackThread> workers = new ArrayList<>();
    for (int i = 1; i < threads; i++) {
      workers.add(Nesting.start(job::drain));
    }
    try {
      job.drain();
    } finally {
      workers.forEach(Nesting.LargeStackThread::finish);
    }
    job.deferred.values().forEach(actions -> actions.forEach(Runnable::run));
  }

  /** Work on the items from one position up to another. */
  public interface Run<T> {
    /** Does the work, and gives its result. */
    T of(int from, int to);
  }

  /**
   * Cuts many small items into runs, spreads those over threads, and gives their results in order.
   */
  public static <T> List<T> inRuns(Context context, int count, Run<T> work) {
    if (count < 2 * WORTHWHILE_OPS || DEFERRED.get() != null) {
      return List.of(work.of(0, count));
    }
    int runs = Math.min(count / WORTHWHILE_OPS, RUNS_PER_THREAD * context.threads());
    List<T> results = new ArrayList<>(Collections.nCopies(runs, null));
    forEach(
        context,
        runs,
        i ->
            results.set(
                i, work.of((int) ((long) i * count / runs), (int) ((i + 1L) * count / runs))));
    return results;
  }

  /** Inside a piece, keeps the action until all earlier pieces' have run, and returns true. */
  public static boolean defer(Runnable action) {
    List<Runnable> actions = DEFERRED.get();
    return actions != null && actions.add(action);
  }

  private void drain() {
    List<Runnable> actions = new ArrayList<>();
    DEFERRED.set(actions);
    try {
      for (int from = next.getAndAdd(stride); from < end; from = next.getAndAdd(stride)) {
        for (int i = from; i < from + stride && i < end; i++) {
          runPiece(i, actions);
        }
      }
    } finally {
      DEFERRED.remove();
    }
  }

  private void runPiece(int piece, List<Runnable> actions) {
    try {
      work.accept(piece);
    } catch (RuntimeException e) {
      stopAfter(piece);
      actions.add(() -> {
        throw e;
      });
    }
    if (!actions.isEmpty()) {
      keep(piece, List.copyOf(actions));
      actions.clear();
    }
  }

  private synchronized void stopAfter(int piece) {
    end = Math.min(end, piece);
  }

  private synchronized void keep(int piece, List<Runnable> actions) {
    deferred.put(piece, actions);
  }
}
