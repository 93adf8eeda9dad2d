package org.mlir4j.rewrite.pass;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.SymbolScope;

/** What one run of a pass on one op can ask of its manager. */
public final class PassContext {
  private final PassManager manager;
  private final ScheduledPass pass;
  private final Operation op;
  private final Map<Class<?>, Object> analyses;
  private final @Nullable Map<Class<?>, Object> outer;
  private final List<Class<?>> preserved = new ArrayList<>();
  private boolean unchanged;

  PassContext(
      PassManager manager,
      ScheduledPass pass,
      Operation op,
      Map<Class<?>, Object> analyses,
      @Nullable Map<Class<?>, Object> outer) {
    this.outer = outer;
    this.manager = manager;
    this.pass = pass;
    this.op = op;
    this.analyses = analyses;
  }

  /** An analysis of the op, computed unless an earlier pass left one that still holds. */
  public <T> T analysis(Class<T> kind, Function<Operation, ? extends T> compute) {
    Object known = analyses.get(kind);
    if (known == null) {
      known = compute.apply(op);
      analyses.put(kind, known);
    }
    return kind.cast(known);
  }

  /**
   * An analysis of the outermost op. A nested pass has it only if it is among its {@link
   * Pass#outerAnalyses()}, the pipeline started at that op, and no pass has since changed a symbol
   * table in between.
   */
  public <T> @Nullable T outer(OuterAnalysis<T> wanted) {
    if (!op.isAttached()) {
      return analysis(wanted.kind(), wanted.compute());
    }
    return outer == null ? null : wanted.kind().cast(outer.get(wanted.kind()));
  }

  /** Says that an analysis still holds after this pass. All others are dropped. */
  public void preserve(Class<?> kind) {
    preserved.add(kind);
  }

  /** Says that the pass changed nothing: every analysis holds, and the op needs no verifying. */
  public void preserveAll() {
    unchanged = true;
  }

  /**
   * Takes back {@link #preserveAll}, which one step of the pass said, as another step did change
   * something.
   */
  public void changed() {
    unchanged = false;
  }

  /**
   * The one thing, such as a pattern set, that the pass builds once for all ops and threads of a
   * pipeline's run.
   */
  public <T> T prepared(Supplier<T> preparation) {
    return pass.prepared(preparation);
  }

  /**
   * Makes a pipeline ready to run, under this manager, on ops of one name: the pass's op or ops
   * inside it. The result may be used for many ops.
   */
  public Consumer<Operation> schedule(Pipeline pipeline, String opName) {
    Schedule schedule = Schedule.of(op.context(), opName, pipeline.steps());
    return target -> manager.run(schedule, target, outer);
  }

  /** Runs a pipeline, under this manager, on the pass's op or one inside it. */
  public void run(Pipeline pipeline, Operation target) {
    schedule(pipeline, target.opName()).accept(target);
  }

  /** Does work for each of several isolated ops, on several threads if the manager allows that. */
  public void forEach(List<Operation> isolated, Consumer<Operation> work) {
    manager.forEach(op.context(), isolated.size(), i -> work.accept(isolated.get(i)));
  }

  /** A copy of the manager that runs the pass. */
  public PassManager manager() {
    return manager.copy();
  }

  /**
   * Says why the pass leaves an op as it is. A plan that is then left with the op reports the
   * reasons.
   */
  public void leftBehind(Operation kept, List<String> reasons) {
    manager.leftBehind(pass, kept, reasons);
  }

  /** Drops the analyses that no longer hold, and says whether the op may have changed. */
  boolean finish() {
    if (!unchanged && !analyses.isEmpty()) {
      analyses.keySet().retainAll(preserved);
    }
    return !unchanged;
  }

  /**
   * Does work that never looks beyond a function: in parallel on each isolated op of a root that
   * holds nothing else with values, or else once on the root.
   */
  public void forEachPiece(Operation root, Consumer<Operation> action) {
    forEach(hasPieces(root) ? root.regionAt(0).entry().ops() : List.of(root), action);
  }

  /**
   * As {@link #forEachPiece}, for work that says whether it changed anything. Returns whether any
   * did.
   */
  public boolean changeEachPiece(Operation root, Predicate<Operation> change) {
    AtomicBoolean changed = new AtomicBoolean();
    forEachPiece(
        root,
        piece -> {
          if (change.test(piece) && !changed.get()) {
            changed.set(true);
          }
        });
    return changed.get();
  }

  /** Whether the op is a module whose members share no values, so that threads may divide them. */
  public static boolean hasPieces(Operation root) {
    boolean all = root.has(SymbolScope.class);
    for (Operation op = all ? root.regionAt(0).entry().firstOp() : null;
        all && op != null;
        op = op.nextOp()) {
      all =
          op.resultCount() == 0
              && op.operandCount() == 0
              && (op.regionCount() == 0 || op.definition().isIsolated());
    }
    return all;
  }
}
