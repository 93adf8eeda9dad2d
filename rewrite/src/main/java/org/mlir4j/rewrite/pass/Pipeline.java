package org.mlir4j.rewrite.pass;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;

/**
 * Passes to run in order. It is immutable, and belongs to no context.
 *
 * <p>In text, {@code canonicalize{top-down=false}} is a pass with an option, and {@code
 * func.func(cse)} runs passes on each function directly inside; {@code any(...)} does so on every
 * isolated op. A pass for one kind of op is nested like that by itself.
 */
public final class Pipeline {
  private final List<Step> steps;

  private Pipeline(List<Step> steps) {
    this.steps = List.copyOf(steps);
  }

  /** The pipeline that does nothing. */
  public static Pipeline empty() {
    return new Pipeline(List.of());
  }

  /** A pipeline of pass objects. */
  public static Pipeline of(Pass... passes) {
    Pipeline pipeline = empty();
    for (Pass pass : passes) {
      pipeline = pipeline.add(pass);
    }
    return pipeline;
  }

  /**
   * Reads a pipeline. All of it may be wrapped in the name of the op that it will run on, as in
   * {@code builtin.module(cse)}. Names and options are checked by {@link #check} or {@link #run}.
   */
  public static Pipeline parse(String text) {
    List<Step> steps = PipelineSyntax.steps(text);
    if (steps.size() == 1 && steps.getFirst() instanceof Step.Nested only) {
      return new Pipeline(List.of(new Step.Nested(only.anchor(), only.steps(), true)));
    }
    return new Pipeline(steps);
  }

  /**
   * This pipeline and then a named pass, with options such as {@code top-down=0 test-convergence}.
   */
  public Pipeline add(String passName, String options) {
    return with(List.of(new Step.Named(passName, options.strip())));
  }

  /** This pipeline and then a pass object, which runs on the root. */
  public Pipeline add(Pass pass) {
    return add(pass.getClass().isHidden() ? "lambda" : pass.getClass().getSimpleName(), pass);
  }

  /** This pipeline and then a pass object, under a name for observers. */
  public Pipeline add(String name, Pass pass) {
    return with(List.of(new Step.Given(name, pass)));
  }

  /** This pipeline and then another. */
  public Pipeline then(Pipeline next) {
    return with(next.steps);
  }

  /** This pipeline, and then another on each op of a name directly inside the root. */
  public Pipeline nest(String opName, Pipeline inner) {
    return with(List.of(new Step.Nested(opName, inner.steps, false)));
  }

  private Pipeline with(List<Step> more) {
    List<Step> all = new ArrayList<>(steps);
    all.addAll(more);
    return new Pipeline(all);
  }

  /** Whether there is nothing to run. */
  public boolean isEmpty() {
    return steps.isEmpty();
  }

  List<Step> steps() {
    return steps;
  }

  /** Throws unless the context knows every pass and option. */
  public void check(Context context) {
    Schedule.of(context, "builtin.module", steps);
  }

  /**
   * Runs the passes on an op, verifying it after each. A {@link PassManager} offers more control.
   */
  public void run(Operation root) {
    new PassManager().run(this, root);
  }

  /** The text that {@link #parse} reads. */
  @Override
  public String toString() {
    return Step.text(steps);
  }
}
