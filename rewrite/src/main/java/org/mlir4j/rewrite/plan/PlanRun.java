package org.mlir4j.rewrite.plan;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.builtin.UnrealizedConversionCastOp;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassManager;
import org.mlir4j.rewrite.pass.PassObserver;
import org.mlir4j.rewrite.pass.Pipeline;
import org.mlir4j.rewrite.pass.ScheduledPass;

/** One run of a {@link Planner}: it picks a pass, runs it, and looks again. */
final class PlanRun {
  private final Planner planner;
  private final Operation root;
  private final PassManager manager;
  private final List<Candidate> candidates;

  /** Whether the last look at the ops found one that must go. */
  private boolean refusesAny;

  /** Why passes left ops behind, by op and then by pass. */
  private final Map<Operation, Map<String, List<String>>> reasons = new ConcurrentHashMap<>();

  PlanRun(Planner planner, Operation root, PassManager manager) {
    this.planner = planner;
    this.root = root;
    this.manager = manager.copy().observe(new ReasonCollector(reasons));
    candidates = Candidate.all(planner, root.context());
  }

  Pipeline run(Consumer<Pipeline> steps) {
    Pipeline done = Pipeline.empty();
    for (Candidate next = pick(); next != null; next = pick()) {
      steps.accept(next.pipeline);
      manager.run(next.pipeline, root);
      next.runs++;
      Lowering pass = next.pass;
      if (next.claimed.stream()
          .anyMatch(op -> op.isErased() || planner.accepted.test(op) || !pass.removes(op))) {
        candidates.forEach(each -> each.stalled = false);
      } else {
        next.stalled = true;
      }
      done = done.then(next.pipeline);
    }
    Operation cause = refusesAny ? firstCause() : null;
    if (cause != null) {
      throw leftover(cause);
    }
    return done;
  }

  /**
   * Passes that only remove ops wait for all others; passes that stop short of the target go before
   * those that reach it.
   */
  private @Nullable Candidate pick() {
    claimOps();
    List<Candidate> needed = candidates.stream().filter(each -> !each.claimed.isEmpty()).toList();
    return needed.stream()
        .min(
            Comparator.<Candidate, Boolean>comparing(each -> !planner.leading.contains(each.name))
                .thenComparing(each -> each.pass.produces().isEmpty())
                .thenComparingLong(
                    each -> needed.stream().filter(other -> other.feeds(each)).count())
                .thenComparingInt(each -> -each.detours))
        .orElse(null);
  }

  /** Gives each op that must go to the best pass that removes it. */
  private void claimOps() {
    for (Candidate each : candidates) {
      each.claimed.clear();
      each.claimedDialects.clear();
    }
    Candidate[] available =
        candidates.stream().filter(Candidate::isAvailable).toArray(Candidate[]::new);
    refusesAny = false;
    for (Operation op = Walk.next(root, root); op != null; op = Walk.next(op, root)) {
      boolean accepted = planner.accepted.test(op);
      refusesAny |= !accepted;
      for (int i = 0; !accepted && i < available.length; i++) {
        if (available[i].pass.removes(op)) {
          available[i].claimed.add(op);
          available[i].claimedDialects.add(op.definition().dialectName());
          break;
        }
      }
    }
  }

  /** A cast that stays is usually there because another op does. */
  private @Nullable Operation firstCause() {
    for (Operation op = Walk.next(root, root); op != null; op = Walk.next(op, root)) {
      if (!(op instanceof UnrealizedConversionCastOp) && !planner.accepted.test(op)) {
        return op;
      }
    }
    return planner.firstRefused(root);
  }

  MlirException leftover(Operation op) {
    List<Candidate> removers = candidates.stream().filter(each -> each.pass.removes(op)).toList();
    MlirException error =
        op.error(
            "the %s target does not accept it%s",
            planner.target, removers.isEmpty() ? ", and no pass lowers it" : "");
    for (Candidate remover : removers) {
      error.note(null, "pass '" + remover.name + "' " + fate(remover));
      reasons
          .getOrDefault(op, Map.of())
          .getOrDefault(remover.name, List.of())
          .forEach(reason -> error.note(null, reason));
    }
    return error;
  }

  private static String fate(Candidate remover) {
    if (!remover.forbidden.isEmpty()) {
      return "would remove it, but produces " + String.join(" and ", remover.forbidden) + " ops";
    }
    return remover.runs == 0
        ? "would remove it"
        : remover.isExhausted()
            ? "ran " + remover.runs + " times, and such ops keep coming back"
            : "ran, but left it";
  }

  private record ReasonCollector(Map<Operation, Map<String, List<String>>> reasons)
      implements PassObserver {
    @Override
    public void leftBehind(ScheduledPass pass, Operation op, List<String> why) {
      reasons.computeIfAbsent(op, _ -> new ConcurrentHashMap<>()).put(pass.name(), why);
    }

    @Override
    public boolean isThreadSafe() {
      return true;
    }
  }
}
