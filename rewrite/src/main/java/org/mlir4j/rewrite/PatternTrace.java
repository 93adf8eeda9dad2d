package org.mlir4j.rewrite;

import java.util.function.Consumer;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;

/**
 * Shows each rewrite in a context, before and after, and each pattern that declines.
 *
 * @param filter only patterns or ops whose name holds this text are shown
 * @param output receives the lines of one attempt at a time
 */
public record PatternTrace(String filter, Consumer<String> output) {
  /** Traces all later rewriting in a context, which then works on one thread. */
  public void start(Context context) {
    context.useThreads(1).set(PatternTrace.class, this);
  }

  /** Ends a context's trace. */
  public static void stop(Context context) {
    context.set(PatternTrace.class, null);
  }

  boolean shows(String pattern, Operation op) {
    return pattern.contains(filter) || op.opName().contains(filter);
  }
}
