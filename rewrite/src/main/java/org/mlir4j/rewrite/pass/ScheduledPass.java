package org.mlir4j.rewrite.pass;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A pass at its place in a running pipeline. One pass that stands twice is two of these. */
public final class ScheduledPass implements Schedule.Stage {
  private final String name;
  private final String options;
  private final Pass pass;
  private @Nullable Object prepared;

  ScheduledPass(String name, String options, Pass pass) {
    this.options = options;
    this.name = name;
    this.pass = pass;
  }

  /** The name in pipelines. */
  public String name() {
    return name;
  }

  /** The pass, with its options. */
  public Pass pass() {
    return pass;
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // A pass prepares one thing.
  synchronized <T> T prepared(Supplier<T> preparation) {
    if (prepared == null) {
      prepared = preparation.get();
    }
    return (T) prepared;
  }

  /** As a pipeline writes it. */
  @Override
  public String toString() {
    return new Step.Named(name, options).toString();
  }
}
