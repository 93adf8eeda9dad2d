package org.mlir4j.rewrite.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassDefinition;
import org.mlir4j.rewrite.pass.Pipeline;

/** A pass that a plan may use, and how it has fared so far. */
final class Candidate {
  /** A pass that is needed more often than this is going round in a cycle. */
  private static final int MAX_RUNS = 16;

  final String name;
  final Lowering pass;
  final Pipeline pipeline;

  /** How many dialects it produces that are not the target's. */
  final int detours;

  /** The dialects it produces that the plan must not. */
  final List<String> forbidden;

  /** The ops that it was picked for, and their dialects. */
  final List<Operation> claimed = new ArrayList<>();

  final Set<String> claimedDialects = new HashSet<>();
  int runs;

  /** Whether it removed nothing, and no other pass has since. */
  boolean stalled;

  private Candidate(Planner planner, String name, Lowering pass, Pipeline pipeline) {
    this.name = name;
    this.pass = pass;
    this.pipeline = pipeline;
    detours =
        (int)
            pass.produces().stream()
                .filter(dialect -> !planner.targetDialects.contains(dialect))
                .count();
    forbidden = pass.produces().stream().filter(planner.avoided::contains).sorted().toList();
  }

  /** Every lowering pass, best first. */
  static List<Candidate> all(Planner planner, Context context) {
    List<Candidate> all = new ArrayList<>();
    planner.added.forEach((name, pass) ->
        all.add(new Candidate(planner, name, pass, Pipeline.empty().add(name, pass))));
    for (PassDefinition definition : PassDefinition.all(context)) {
      if (definition.isLowering()) {
        String options = planner.preferred.getOrDefault(definition.name(), "");
        all.add(
            new Candidate(
                planner,
                definition.name(),
                (Lowering) definition.create(options),
                Pipeline.empty().add(definition.name(), options)));
      }
    }
    List<String> preferred = List.copyOf(planner.preferred.keySet());
    for (String name : preferred) {
      if (!planner.added.containsKey(name)
          && !planner.leading.contains(name)
          && !PassDefinition.get(context, name).isLowering()) {
        throw MlirException.of(
            "pass '%s' does not say what it lowers, so a plan cannot use it", name);
      }
    }
    all.sort(
        Comparator.<Candidate>comparingInt(each ->
                preferred.contains(each.name) ? preferred.indexOf(each.name) : preferred.size())
            .thenComparingInt(each -> each.detours));
    return all;
  }

  boolean isAvailable() {
    return !stalled && !isExhausted() && forbidden.isEmpty();
  }

  boolean isExhausted() {
    return runs >= MAX_RUNS;
  }

  /** Whether this pass may make ops of a dialect that the other is to lower. */
  boolean feeds(Candidate other) {
    return other != this && !Collections.disjoint(pass.produces(), other.claimedDialects);
  }
}
