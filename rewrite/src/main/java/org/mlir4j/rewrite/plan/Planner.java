package org.mlir4j.rewrite.plan;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Walk;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassManager;
import org.mlir4j.rewrite.pass.Pipeline;

/**
 * Lowers what is inside an op until a target accepts all of it, with the {@link Lowering} passes
 * that the context knows.
 *
 * <p>It looks at the ops again after each pass. Of the passes that remove an op it takes a
 * preferred one, or else the one that produces the fewest dialects beyond the target's. A pass runs
 * before those that it may give more work.
 *
 * {@snippet :
 * new Planner("llvm", op -> op.definition().dialectName().equals("llvm")).avoid("spirv").run(module);
 * }
 */
public final class Planner {
  final String target;
  final Predicate<Operation> accepted;
  final Set<String> targetDialects = new HashSet<>();
  final Set<String> avoided = new HashSet<>();

  /** Pass names and their options, best first. */
  final Map<String, String> preferred = new LinkedHashMap<>();

  final Set<String> leading = new HashSet<>();
  final Map<String, Lowering> added = new LinkedHashMap<>();

  /**
   * A planner for a target.
   *
   * @param target what errors call it; a dialect of this name counts as one of its {@link
   *     #dialects}
   * @param accepted whether an op may stay, whatever is inside it
   */
  public Planner(String target, Predicate<Operation> accepted) {
    this.target = target;
    this.accepted = accepted;
    targetDialects.add(target);
  }

  /**
   * Says that the target accepts most ops of these dialects, so that passes which produce them come
   * closer to it.
   */
  public Planner dialects(String... names) {
    Collections.addAll(targetDialects, names);
    return this;
  }

  /** Rules out the passes that produce these dialects, such as those of another target. */
  public Planner avoid(String... dialects) {
    Collections.addAll(avoided, dialects);
    return this;
  }

  /**
   * Takes this pass, with these options, for any op that it removes and no pass preferred earlier
   * does.
   */
  public Planner prefer(String passName, String options) {
    preferred.put(passName, options);
    return this;
  }

  /**
   * As {@link #prefer}, and the pass runs before all others. It is left out if its module is not
   * there.
   */
  public Planner startWith(String passName, String options) {
    leading.add(passName);
    return prefer(passName, options);
  }

  /** Offers a pass that the context does not know. */
  public Planner add(String passName, Lowering pass) {
    added.put(passName, pass);
    return this;
  }

  /**
   * Lowers the ops inside the root, and returns the passes that it ran.
   *
   * @throws MlirException if an op is left that the target does not accept; it says which passes
   *     could remove it, and why they did not
   */
  public Pipeline run(Operation root) {
    return run(root, new PassManager());
  }

  /** As {@link #run(Operation)}, with a manager's settings and observers. */
  public Pipeline run(Operation root, PassManager manager) {
    return run(root, manager, _ -> {});
  }

  /** As {@link #run(Operation, PassManager)}, and tells of each step before it runs. */
  public Pipeline run(Operation root, PassManager manager, Consumer<Pipeline> steps) {
    return firstRefused(root) == null
        ? Pipeline.empty()
        : new PlanRun(this, root, manager).run(steps);
  }

  /** The passes that {@link #run} would run. It finds them by lowering a copy. */
  public Pipeline plan(Operation root) {
    return firstRefused(root) == null ? Pipeline.empty() : run(root.deepCopy());
  }

  /**
   * Changes nothing, and throws unless the target accepts all ops inside the root. The error names
   * the pass that would remove the first.
   */
  public void check(Operation root) {
    Operation refused = firstRefused(root);
    if (refused != null) {
      throw new PlanRun(this, root, new PassManager()).leftover(refused);
    }
  }

  @Nullable Operation firstRefused(Operation root) {
    Operation op = Walk.next(root, root);
    while (op != null && accepted.test(op)) {
      op = Walk.next(op, root);
    }
    return op;
  }
}
