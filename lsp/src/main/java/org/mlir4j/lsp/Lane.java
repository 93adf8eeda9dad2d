package org.mlir4j.lsp;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.lsp4j.jsonrpc.CompletableFutures;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.ir.MlirException;

/** A thread with an analyzer. Requests have one and checks another, so that neither waits. */
final class Lane implements AutoCloseable {
  private final ScheduledThreadPoolExecutor thread =
      new ScheduledThreadPoolExecutor(1, Thread.ofPlatform().daemon().name("mlir4j-lsp").factory());
  private final Function<Settings, Context> contexts;
  private @Nullable Analyzer analyzer;

  Lane(Function<Settings, Context> contexts) {
    this.contexts = contexts;
  }

  /**
   * Loads the dialects of the settings for all later work. If that fails, it goes on without them.
   */
  void configure(Settings settings, Consumer<Diagnostic> onFailure) {
    thread.execute(() -> {
      try {
        analyzer = new Analyzer(contexts, settings);
      } catch (RuntimeException | LinkageError e) {
        analyzer =
            new Analyzer(
                contexts,
                new Settings(
                    List.of(), settings.includeFolders(), List.of(), settings.allowUnregistered()));
        onFailure.accept(explain(e));
      }
    });
  }

  void later(int delayMillis, Consumer<Analyzer> work) {
    var _ =
        thread.schedule(
            () -> work.accept(requireNonNull(analyzer)), delayMillis, TimeUnit.MILLISECONDS);
  }

  /** The work is skipped if the editor withdraws its request before the work's turn comes. */
  <T extends @Nullable Object> CompletableFuture<T> answer(Function<Analyzer, T> work) {
    return CompletableFutures.computeAsync(
        thread,
        request -> {
          request.checkCanceled();
          try {
            return work.apply(requireNonNull(analyzer));
          } catch (RuntimeException | StackOverflowError | OutOfMemoryError | LinkageError e) {
            throw new ResponseErrorException(
                new ResponseError(ResponseErrorCode.RequestFailed, explain(e).message(), null));
          }
        });
  }

  /** What to tell the user of a failure. */
  static Diagnostic explain(Throwable failure) {
    return switch (failure) {
      case MlirException e -> e.diagnostic();
      case OutOfMemoryError _ ->
          MlirException.of("out of memory; give the JVM more, as in MLIR4J_OPTS=-Xmx8g")
              .diagnostic();
      default -> MlirException.of("internal error: %s", failure).diagnostic();
    };
  }

  /** Work under way is not interrupted, since that would close a channel that it is writing to. */
  @Override
  public void close() {
    thread.shutdown();
    thread.getQueue().clear();
  }
}
