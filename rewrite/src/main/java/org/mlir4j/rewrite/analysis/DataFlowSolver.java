package org.mlir4j.rewrite.analysis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;

/**
 * Runs analyses together to a fixed point, through branches, regions and calls. It always finds
 * constants and dead code, each with the help of the other.
 *
 * {@snippet :
 * DataFlowSolver solver = new DataFlowSolver(module);
 * Parity parity = solver.add(new Parity(solver));
 * solver.run();
 * parity.factOf(value);
 * }
 *
 * <p>Folding an op with other operands changes it for a moment, so no other thread may read the
 * root during {@link #run}.
 */
public final class DataFlowSolver {
  final List<Analysis> analyses = new ArrayList<>();
  final ValueNumbers numbers = new ValueNumbers();
  final Operation root;
  private final ConstantPropagation constants;
  private final DeadCodeAnalysis deadCode;
  private final Deque<Block> newBlocks = new ArrayDeque<>();
  private final Deque<Operation> stale = new ArrayDeque<>();
  private final Set<Operation> queued = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Deque<Runnable> tasks = new ArrayDeque<>();

  /** A solver for what is inside an op. */
  @SuppressWarnings("NullAway") // The analyses only keep their solver.
  public DataFlowSolver(Operation root) {
    this.root = root;
    constants = new ConstantPropagation(this);
    deadCode = new DeadCodeAnalysis(this, root);
    analyses.add(constants);
  }

  /** Adds an analysis before the run, and returns it. */
  public <A extends Analysis> A add(A analysis) {
    analyses.add(analysis);
    return analysis;
  }

  /** Solves all analyses, once. */
  public DataFlowSolver run() {
    deadCode.start();
    while (true) {
      if (!tasks.isEmpty()) {
        tasks.remove().run();
      } else if (!stale.isEmpty()) {
        Operation op = stale.remove();
        queued.remove(op);
        visit(op);
      } else if (!newBlocks.isEmpty()) {
        for (Operation op = newBlocks.remove().firstOp(); op != null; op = op.nextOp()) {
          visit(op);
        }
      } else {
        numbers.freeze();
        return this;
      }
    }
  }

  private void visit(Operation op) {
    for (int i = 0; i < analyses.size(); i++) {
      analyses.get(i).visit(op);
    }
    deadCode.visit(op);
  }

  /** Which values are constants. */
  public ConstantPropagation constants() {
    return constants;
  }

  /** Which blocks and edges can run. */
  public DeadCodeAnalysis deadCode() {
    return deadCode;
  }

  /**
   * Has every analysis visit an op again, if it can run, because a fact that it read has changed.
   */
  public void revisit(Operation op) {
    if (op.isAttached() && deadCode.isLive(op.parentBlock()) && queued.add(op)) {
      stale.add(op);
    }
  }

  /** Runs a step of an analysis soon, so that a change can travel far without recursion. */
  public void schedule(Runnable task) {
    tasks.add(task);
  }

  void reached(Block block) {
    newBlocks.add(block);
  }
}
