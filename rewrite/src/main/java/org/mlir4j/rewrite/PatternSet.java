package org.mlir4j.rewrite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.definition.Folder;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.rewrite.pass.PassContext;

/**
 * Patterns, and the ops that each is for. They are tried in the order added. Once it is filled,
 * several threads may use a set.
 */
public final class PatternSet {
  /** All that a driver tries on one kind of op. */
  static final class Rules {
    final OpDefinition definition;
    final Folder[] folders;
    final Pattern[] patterns;

    Rules(OpDefinition definition, List<Pattern> patterns) {
      this.definition = definition;
      this.folders =
          definition.isConstant()
              ? new Folder[0]
              : definition.attached(Folder.class).toArray(new Folder[0]);
      this.patterns = patterns.toArray(new Pattern[0]);
    }
  }

  /** Gives the patterns that one call added. */
  private record Source(int order, Function<OpDefinition, List<Pattern>> patterns) {}

  private static final @Nullable Rules[] NO_RULES = {};

  private final List<Source> general = new ArrayList<>();
  private final Map<String, List<Source>> byName = new HashMap<>();
  private int sourceCount;

  /** By definition id. A lost update is only computed again. */
  private volatile @Nullable Rules[] table = NO_RULES;

  /** An empty set. */
  public PatternSet() {}

  /**
   * Adds a lambda for the ops of a class, which may be a base class. It is named after the class.
   */
  public <T extends Operation> PatternSet add(
      Class<T> kind, BiPredicate<? super T, Rewriter> rule) {
    return add(kind.getSimpleName(), kind, rule);
  }

  /** Adds a named lambda for the ops of a class. */
  public <T extends Operation> PatternSet add(
      String name, Class<T> kind, BiPredicate<? super T, Rewriter> rule) {
    return addIf(
        definition -> kind == Operation.class || kind.isInstance(definition.prototype()),
        Pattern.of(name, kind, rule));
  }

  /** Adds a lambda for the ops of a name. It is named after the op. */
  public PatternSet add(String opName, BiPredicate<Operation, Rewriter> rule) {
    return add(opName, Pattern.of(opName, Operation.class, rule));
  }

  /** Adds a pattern for the ops of a name. */
  public PatternSet add(String opName, Pattern pattern) {
    return addSource(
        byName.computeIfAbsent(opName, _ -> new ArrayList<>(1)), _ -> List.of(pattern));
  }

  /** Adds a pattern for each kind of op that passes a test, such as having a trait. */
  public PatternSet addIf(Predicate<OpDefinition> test, Pattern pattern) {
    return addSource(definition -> test.test(definition) ? List.of(pattern) : List.of());
  }

  /** Adds the patterns of another set. */
  public PatternSet addAll(PatternSet other) {
    PatternSet copy = new PatternSet();
    copy.general.addAll(other.general);
    other.byName.forEach((name, sources) -> copy.byName.put(name, List.copyOf(sources)));
    return addSource(copy::collect);
  }

  /** Adds every op's canonicalization patterns. */
  public PatternSet addCanonicalizations() {
    return addSource(definition -> definition.attached(Pattern.class));
  }

  /** Adds the canonicalization patterns of each kind of op that passes a test. */
  public PatternSet addCanonicalizations(Predicate<OpDefinition> test) {
    return addSource(
        definition -> test.test(definition) ? definition.attached(Pattern.class) : List.of());
  }

  /** A set of those of the patterns that pass a test. */
  public PatternSet filter(Predicate<Pattern> test) {
    return new PatternSet()
        .addSource(definition -> patternsFor(definition).stream().filter(test).toList());
  }

  /** The patterns for one kind of op, in the order to try them. */
  public List<Pattern> patternsFor(OpDefinition definition) {
    return List.of(rulesFor(definition).patterns);
  }

  /**
   * Applies the patterns, and folds, inside an op with a default {@link GreedyDriver}. Returns
   * whether anything changed.
   */
  public boolean applyGreedily(Operation root) {
    return new GreedyDriver(this).run(root).changed();
  }

  /**
   * As {@link #applyGreedily(Operation)}, {@link GreedyDriver#run(Operation, PassContext) in a
   * pass}.
   */
  public boolean applyGreedily(Operation root, PassContext pass) {
    return new GreedyDriver(this).run(root, pass).changed();
  }

  private PatternSet addSource(Function<OpDefinition, List<Pattern>> source) {
    return addSource(general, source);
  }

  private PatternSet addSource(List<Source> sources, Function<OpDefinition, List<Pattern>> source) {
    sources.add(new Source(sourceCount++, source));
    table = NO_RULES;
    return this;
  }

  private List<Pattern> collect(OpDefinition definition) {
    List<Source> named = byName.getOrDefault(definition.name(), List.of());
    List<Pattern> patterns = new ArrayList<>();
    for (int g = 0, n = 0; g < general.size() || n < named.size(); ) {
      boolean generalFirst =
          n == named.size() || (g < general.size() && general.get(g).order < named.get(n).order);
      List<Pattern> found =
          (generalFirst ? general.get(g++) : named.get(n++)).patterns.apply(definition);
      if (!found.isEmpty()) {
        patterns.addAll(found);
      }
    }
    return patterns;
  }

  Rules rulesFor(OpDefinition definition) {
    @Nullable Rules[] known = table;
    Rules rules = definition.id() < known.length ? known[definition.id()] : null;
    return rules != null && rules.definition == definition ? rules : load(definition);
  }

  private Rules load(OpDefinition definition) {
    Rules rules = new Rules(definition, collect(definition));
    @Nullable Rules[] known = table;
    @Nullable Rules[] more = Arrays.copyOf(known, Math.max(known.length, definition.id() + 1));
    more[definition.id()] = rules;
    table = more;
    return rules;
  }
}
