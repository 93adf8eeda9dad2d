package org.mlir4j.pdl.engine;

import org.jspecify.annotations.Nullable;

/** One op of a function, ready to run. */
interface Step {
  /** Returns the step to run next, or null at the end of the function or of a loop's round. */
  @Nullable Step run(Frame frame);

  static void runFrom(Step first, Frame frame) {
    Step step = first;
    while (step != null) {
      step = step.run(frame);
    }
  }
}
