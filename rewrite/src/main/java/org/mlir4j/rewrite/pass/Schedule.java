package org.mlir4j.rewrite.pass;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Spelling;
import org.mlir4j.ir.trait.SymbolScope;

/** What runs on one kind of op: a pipeline with its passes made, and neighbouring nests merged. */
final class Schedule {
  /** A pass, or a nested schedule. */
  sealed interface Stage permits ScheduledPass, Nest {}

  /** A schedule for the ops directly inside. */
  record Nest(Schedule schedule) implements Stage {
    @Override
    public String toString() {
      return schedule.toString();
    }
  }

  final List<Stage> stages = new ArrayList<>();
  private final Context context;
  private String anchor;

  private Schedule(Context context, String anchor) {
    this.context = context;
    this.anchor = anchor;
  }

  static Schedule of(Context context, String rootName, List<Step> steps) {
    Schedule schedule = new Schedule(context, rootName);
    schedule.addAll(steps);
    return schedule;
  }

  /** Whether this runs on an op that is directly inside its parent's. */
  boolean accepts(Operation op) {
    if (anchor.equals(Step.ANY)) {
      return op.definition().isIsolated();
    }
    if (op.opName().equals(anchor) && !op.definition().isIsolated()) {
      throw op.error("passes can run only on ops that are known to be isolated from above");
    }
    return op.opName().equals(anchor);
  }

  /** Computes what the passes here, and those nested further, ask of the outermost op. */
  Map<Class<?>, Object> analyzeOuter(Operation root) {
    Map<Class<?>, Object> results = new HashMap<>(0);
    outerAnalyses()
        .forEach(each -> results.computeIfAbsent(each.kind(), _ -> each.compute().apply(root)));
    return results;
  }

  private List<OuterAnalysis<?>> outerAnalyses() {
    List<OuterAnalysis<?>> all = new ArrayList<>(0);
    for (Stage stage : stages) {
      all.addAll(
          stage instanceof ScheduledPass pass
              ? pass.pass().outerAnalyses()
              : ((Nest) stage).schedule().outerAnalyses());
    }
    return all;
  }

  private void addAll(List<Step> steps) {
    for (Step step : steps) {
      if (step instanceof Step.Named named) {
        PassDefinition definition = PassDefinition.get(context, named.name());
        hostFor(definition)
            .stages
            .add(
                new ScheduledPass(
                    named.name(), named.options(), definition.create(named.options())));
      } else if (step instanceof Step.Given given) {
        stages.add(new ScheduledPass(given.name(), "", given.pass()));
      } else if (step instanceof Step.Nested nested) {
        boolean here =
            nested.outermost()
                && (nested.anchor().equals(anchor) || nested.anchor().equals(Step.ANY));
        (here ? this : nest(nested.anchor())).addAll(nested.steps());
      }
    }
  }

  private Schedule hostFor(PassDefinition pass) {
    String wanted = pass.anchor();
    if (wanted == null || wanted.equals(anchor)) {
      return this;
    }
    if (anchor.equals(Step.ANY)) {
      anchor = wanted;
      return this;
    }
    if (!context.catalog().op(anchor).has(SymbolScope.class)) {
      throw MlirException.of("pass '%s' runs on '%s', not on '%s'", pass.name(), wanted, anchor);
    }
    return nest(wanted);
  }

  private Schedule nest(String opName) {
    boolean any = opName.equals(Step.ANY);
    if (!any && !context.catalog().op(opName).isRegistered() && !context.allowsUnregistered()) {
      throw MlirException.of(
          "the pipeline nests under '%s', but there is no such op%s",
          opName, Spelling.hint(opName, context.catalog().names("op")));
    }
    if (!stages.isEmpty()
        && stages.getLast() instanceof Nest last
        && last.schedule().anchor.equals(opName)) {
      return last.schedule();
    }
    Schedule nested = new Schedule(context, opName);
    stages.add(new Nest(nested));
    return nested;
  }

  /** As a pipeline, with each pass nested under the op that it runs on. */
  @Override
  public String toString() {
    return stages.stream().map(Stage::toString).collect(Collectors.joining(",", anchor + "(", ")"));
  }
}
