package org.mlir4j.capi;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Nesting;

/**
 * Lets passes run on a large stack while their callbacks run on the client's own thread, which may
 * hold a lock or thread-local data that they need.
 */
final class CallingThread {
  private static final ThreadLocal<@Nullable BlockingQueue<Runnable>> ERRANDS = new ThreadLocal<>();

  private CallingThread() {}

  /** Runs work on a large stack, and its callbacks here. */
  static void serve(Runnable work) {
    BlockingQueue<Runnable> errands = new LinkedBlockingQueue<>();
    Runnable end = () -> {};
    Nesting.LargeStackThread worker =
        Nesting.start(() -> {
          ERRANDS.set(errands);
          try {
            work.run();
          } finally {
            errands.add(end);
          }
        });
    try {
      for (Runnable errand = errands.take(); errand != end; errand = errands.take()) {
        errand.run();
      }
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
    worker.finish();
  }

  /** Makes a call on the thread that is being served, or else on this one. */
  static long perform(LongSupplier call) {
    BlockingQueue<Runnable> errands = ERRANDS.get();
    return errands == null
        ? call.getAsLong()
        : CompletableFuture.supplyAsync(call::getAsLong, errands::add).join();
  }
}
