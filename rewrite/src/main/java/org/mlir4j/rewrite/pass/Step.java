package org.mlir4j.rewrite.pass;

import java.util.List;
import java.util.stream.Collectors;

/** One element of a {@link Pipeline}, as it was written. */
sealed interface Step {
  /** The anchor that stands for every isolated op. */
  String ANY = "any";

  /** A pass that is looked up once there is a context. */
  record Named(String name, String options) implements Step {
    @Override
    public String toString() {
      return options.isEmpty() ? name : name + "{" + options + "}";
    }
  }

  /** A pass object. */
  record Given(String name, Pass pass) implements Step {
    @Override
    public String toString() {
      return name;
    }
  }

  /**
   * Steps for each op of a name directly inside. If {@code outermost}, they are for the root itself
   * when it fits.
   */
  record Nested(String anchor, List<Step> steps, boolean outermost) implements Step {
    @Override
    public String toString() {
      return anchor + "(" + text(steps) + ")";
    }
  }

  static String text(List<Step> steps) {
    return steps.stream().map(Step::toString).collect(Collectors.joining(","));
  }
}
