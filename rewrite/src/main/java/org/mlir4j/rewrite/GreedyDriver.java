package org.mlir4j.rewrite;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.pass.PassContext;

/**
 * Erases dead ops, folds, and applies patterns inside an op until nothing changes. Once it is set
 * up, several threads may run one driver on different isolated ops.
 */
public final class GreedyDriver {
  /** For a limit that does not apply. */
  public static final long UNLIMITED = -1;

  /**
   * How a run ended.
   *
   * @param changed whether the IR differs
   * @param converged whether the last iteration found nothing to do
   */
  public record Outcome(boolean changed, boolean converged) {}

  final PatternSet patterns;
  Predicate<Operation> scope = _ -> true;
  boolean topDown;
  boolean folds = true;
  boolean hoistsConstants = true;
  RegionSimplification simplification = RegionSimplification.AGGRESSIVE;
  @Nullable Predicate<Operation> seeds;
  long maxIterations = 10;
  long maxRewrites = UNLIMITED;
  RewriteListener listener = RewriteListener.NONE;

  /** A driver of these patterns. */
  public GreedyDriver(PatternSet patterns) {
    this.patterns = patterns;
  }

  /** Rewrites, folds and erases only the ops that pass a test. By default all do. */
  public GreedyDriver only(Predicate<Operation> test) {
    scope = test;
    return this;
  }

  /** Whether to start with the first op. By default it starts with the last. */
  public GreedyDriver topDown(boolean enabled) {
    topDown = enabled;
    return this;
  }

  /** Whether to fold an op before trying patterns on it, which is the default. */
  public GreedyDriver fold(boolean enabled) {
    folds = enabled;
    return this;
  }

  /**
   * Whether to gather constants at the top of their isolated region, each once, which is the
   * default.
   */
  public GreedyDriver hoistConstants(boolean enabled) {
    hoistsConstants = enabled;
    return this;
  }

  /** What to do to regions after each iteration. By default, everything. */
  public GreedyDriver simplifyRegions(RegionSimplification level) {
    simplification = level;
    return this;
  }

  /**
   * Looks only at these ops, and at those that rewriting them affects. Unreachable blocks then
   * stay.
   */
  public GreedyDriver startWith(Predicate<Operation> ops) {
    seeds = ops;
    return this;
  }

  /** How often to go over all ops. By default 10 times. */
  public GreedyDriver maxIterations(long limit) {
    maxIterations = limit;
    return this;
  }

  /** How many patterns may apply in one iteration. By default {@link #UNLIMITED}. */
  public GreedyDriver maxRewrites(long limit) {
    maxRewrites = limit;
    return this;
  }

  /** Tells a listener of every rewrite, on the thread that makes it. */
  public GreedyDriver listen(RewriteListener observer) {
    listener = observer;
    return this;
  }

  /**
   * Rewrites what is inside the op, but not the op itself.
   *
   * @throws MlirException if rewrites go round in a cycle; it names them
   */
  public Outcome run(Operation root) {
    return Nesting.callOnLargeStack(() -> new GreedyRun(this, root).run());
  }

  /**
   * As {@link #run(Operation)}, in a pass: the functions of a module are rewritten on several
   * threads, so the patterns for ops in one must change nothing outside it.
   */
  public Outcome run(Operation root, PassContext pass) {
    if (!isDivisible(root)) {
      return run(root);
    }
    AtomicBoolean converged = new AtomicBoolean(true);
    boolean changed =
        pass.changeEachPiece(
            root,
            member -> {
              Outcome outcome = run(member);
              if (!outcome.converged) {
                converged.set(false);
              }
              return outcome.changed;
            });
    return new Outcome(changed, converged.get());
  }

  /** Whether a run on the root could change only what is inside its members, each by itself. */
  private boolean isDivisible(Operation root) {
    if (maxRewrites != UNLIMITED
        || listener != RewriteListener.NONE
        || !PassContext.hasPieces(root)) {
      return false;
    }
    for (Operation member : root.regionAt(0).entry()) {
      PatternSet.Rules rules = patterns.rulesFor(member.definition());
      if (rules.folders.length + rules.patterns.length > 0 || EffectSummary.mayBeRemoved(member)) {
        return false;
      }
    }
    return true;
  }
}
