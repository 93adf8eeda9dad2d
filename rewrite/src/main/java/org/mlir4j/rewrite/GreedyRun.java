package org.mlir4j.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Folder;

/** One run of a {@link GreedyDriver}: it learns from its rewriter which ops to look at again. */
final class GreedyRun implements RewriteListener {
  /** Rewrites in one iteration beyond these, and so many for each op, are taken for a cycle. */
  private static final long BASE_BUDGET = 100_000;

  private static final long BUDGET_PER_OP = 32;

  /** How many of the last rewrites are named when the budget runs out. */
  private static final int CYCLE_WINDOW = 256;

  private final GreedyDriver driver;
  private final RewriteListener observer;
  private final Operation root;
  private final Rewriter rewriter;
  private final Worklist worklist;
  private final Removability removability = new Removability();
  private final Set<String> lastRewrites = new TreeSet<>();
  private long budget;
  private boolean tidied;

  // Only in these can dead values keep each other in use.
  private final List<Region> branching = new ArrayList<>();
  private boolean hasGraphValues;

  @SuppressWarnings("NullAway") // The rewriter only keeps its listener.
  GreedyRun(GreedyDriver driver, Operation root) {
    this.driver = driver;
    this.root = root;
    observer = driver.listener;
    worklist = new Worklist(root);
    rewriter = new Rewriter(root.context(), this);
  }

  GreedyDriver.Outcome run() {
    boolean changed = false;
    for (long iteration = 0; iteration != driver.maxIterations; iteration++) {
      if (!iterate(iteration > 0 && driver.simplification == RegionSimplification.NORMAL)) {
        return new GreedyDriver.Outcome(changed || tidied, true);
      }
      changed = true;
    }
    return new GreedyDriver.Outcome(changed, false);
  }

  /**
   * If the regions have just been simplified, that is not done again unless something else changes.
   */
  private boolean iterate(boolean simplified) {
    hasGraphValues = false;
    branching.clear();
    removability.forget();
    worklist.startSeeding();
    seedInside(root, null);
    worklist.finishSeeding(driver.topDown);
    budget = BASE_BUDGET + BUDGET_PER_OP * worklist.size();
    // Unreachable code may use its own results, which no pattern expects.
    boolean changed = false;
    for (int i = branching.size() - 1; i >= 0 && !simplified && driver.seeds == null; i--) {
      changed |= RegionSimplification.eraseUnreachable(rewriter, branching.get(i));
    }
    changed |= drain();
    worklist.close();
    if (changed || (!simplified && (hasGraphValues || !branching.isEmpty()))) {
      changed |= driver.simplification.apply(rewriter, root);
    }
    return changed;
  }

  private void seedInside(Operation parent, @Nullable ConstantPool outer) {
    boolean graph = parent.definition().mayHaveGraphRegions();
    for (int i = 0; i < parent.regionCount(); i++) {
      Region region = parent.regionAt(i);
      ConstantPool pool = ConstantPool.of(region, outer);
      if (!region.isEmpty() && !region.hasOneBlock()) {
        branching.add(region);
      }
      for (Block block = region.firstBlock(); block != null; block = block.nextBlock()) {

        for (Operation op = block.firstOp(), next; op != null; op = next) {
          next = op.nextOp();
          hasGraphValues |= graph && op.resultCount() > 0;
          seed(op, pool);
        }
      }
    }
  }

  private void seed(Operation op, ConstantPool pool) {
    if (op.definition().isConstant() && driver.hoistsConstants) {
      tidied |= pool.adopt(op, rewriter);
      if (op.isErased()) {
        return;
      }
    }
    boolean wanted = driver.seeds == null || driver.seeds.test(op);
    if (wanted && driver.topDown) {
      worklist.add(op);
    }
    if (op.regionCount() > 0) {
      seedInside(op, pool);
    }
    if (wanted && !driver.topDown) {
      worklist.add(op);
    }
  }

  private boolean drain() {
    boolean changed = false;
    long rewrites = 0;
    while (rewrites != driver.maxRewrites) {
      Operation op = worklist.pop();
      if (op == null) {
        break;
      }
      if (!driver.scope.test(op)) {
        continue;
      }
      if (!op.isUsed() && removability.isRemovable(op)) {
        changed = rewriter.erase(op);
        continue;
      }
      PatternSet.Rules rules = driver.patterns.rulesFor(op.definition());
      if (driver.folds && rules.folders.length > 0 && fold(op, rules.folders)) {
        changed = true;
        spend(op, null);
        continue;
      }
      for (Pattern pattern : rules.patterns) {
        if (rewriter.apply(pattern, op)) {
          changed = true;
          rewrites++;
          spend(op, pattern);
          break;
        }
      }
    }
    return changed;
  }

  private boolean fold(Operation op, Folder[] folders) {
    TraceRecorder recorder = rewriter.recorder;
    if (recorder != null) {
      recorder.begin("fold", op);
    }
    boolean folded = replaceByFold(op, folders);
    if (folded && recorder != null) {
      recorder.finish();
    }
    return folded;
  }

  private boolean replaceByFold(Operation op, Folder[] folders) {
    List<? extends FoldResult> results = Folding.fold(op, folders);
    if (results == null) {
      return false;
    }
    return results.isEmpty()
        ? rewriter.modified(op)
        : rewriter.replaceIfPresent(op, Folding.valuesOf(rewriter, op, results));
  }

  private void spend(Operation op, @Nullable Pattern pattern) {
    if (--budget >= CYCLE_WINDOW) {
      return;
    }
    lastRewrites.add(
        pattern == null ? "a fold of '" + op.opName() + "'" : "'" + pattern.name() + "'");
    if (budget == 0) {
      throw op.error(
          "rewriting does not end; these keep applying: %s", String.join(", ", lastRewrites));
    }
  }

  @Override
  public void inserted(Operation op) {
    observer.inserted(op);
    worklist.add(op);
  }

  @Override
  public void modified(Operation op) {
    observer.modified(op);
    worklist.add(op);
  }

  @Override
  public void erasing(Operation op) {
    observer.erasing(op);
    for (int i = 0; i < op.operandCount(); i++) {
      Value operand = op.operandAt(i);
      Operation definer = operand.definingOp();
      if (definer != null && keepsAtMostOneUser(operand, op)) {
        worklist.add(definer);
      }
    }
  }

  /** Such a value's op may now be dead, or fit a pattern that asks for a single use. */
  private static boolean keepsAtMostOneUser(Value value, Operation leaving) {
    Operation other = null;
    int looked = 0;
    for (Use use = value.firstUse(); use != null && looked++ < 16; use = use.next()) {
      if (use.owner() != leaving && use.owner() != other) {
        if (other != null) {
          return false;
        }
        other = use.owner();
      }
    }
    return true;
  }

  @Override
  public void replacing(Operation op, List<? extends Value> replacements) {
    observer.replacing(op, replacements);
  }

  @Override
  public void applied(Pattern pattern, Operation op) {
    observer.applied(pattern, op);
    if (budget <= CYCLE_WINDOW) {
      // A pattern may stand for many, and apply one of them.
      lastRewrites.add("'" + pattern.name() + "'");
    }
  }

  @Override
  public void declined(Pattern pattern, Operation op, @Nullable String reason) {
    observer.declined(pattern, op, reason);
  }
}
