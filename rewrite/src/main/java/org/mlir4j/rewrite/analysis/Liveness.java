package org.mlir4j.rewrite.analysis;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.RegionBranch;

/**
 * Finds the values that can matter: to an effect, to a branch, or to code that the solver cannot
 * see.
 */
public final class Liveness extends SparseBackwardAnalysis<Boolean> {
  private final DataFlowSolver solver;

  /** The ops with regions that touch memory, or hold an op that does. */
  private final Set<Operation> effectful = new HashSet<>();

  /** An analysis, still to be {@link DataFlowSolver#add added} to its solver. */
  public Liveness(DataFlowSolver solver) {
    super(solver);
    this.solver = solver;
    for (Operation op = solver.root; op != null; op = Walk.next(op, solver.root)) {
      if (!touchesNothing(op)) {
        Operation around = op.regionCount() > 0 ? op : op.parentOp();
        while (around != null && effectful.add(around)) {
          around = around.parentOp();
        }
      }
    }
  }

  /** The solved analysis of what is inside an op. */
  public static Liveness of(Operation root) {
    DataFlowSolver solver = new DataFlowSolver(root);
    Liveness liveness = solver.add(new Liveness(solver));
    solver.run();
    return liveness;
  }

  /** Whether the value can matter. */
  public boolean isLive(Value value) {
    return factOf(value) != null;
  }

  /** Whether the op has a live result, or may touch memory. */
  public boolean isNeeded(Operation op) {
    return hasLiveResult(op)
        || (op.regionCount() > 0 ? effectful.contains(op) : !touchesNothing(op));
  }

  /** The calls that the analysis followed. */
  public CallGraph callGraph() {
    return solver.deadCode().callGraph();
  }

  private static boolean touchesNothing(Operation op) {
    List<EffectOn> effects = Effects.own(op);
    return effects != null && effects.isEmpty();
  }

  private boolean hasLiveResult(Operation op) {
    for (int i = 0; i < op.resultCount(); i++) {
      if (isLive(op.resultAt(i))) {
        return true;
      }
    }
    return false;
  }

  @Override
  protected Boolean unknown(Value value) {
    return true;
  }

  @Override
  protected Boolean join(Boolean old, Boolean added) {
    return old;
  }

  @Override
  protected void transfer(Operation op, List<Value> consumed) {
    if (!consumed.isEmpty() && needsOperands(op)) {
      for (int i = 0; i < consumed.size(); i++) {
        update(consumed.get(i), true);
      }
    }
    CallGraph.Node callee = op.has(Call.class) ? callGraph().calleeOf(op) : null;
    if (callee != null && !callee.hasOnlyKnownCallers()) {
      op.allOperands().forEach(this::leavesUnseen);
    }
  }

  private boolean needsOperands(Operation op) {
    if (op.nextOp() == null && op.definition().mayBeTerminator()) {
      Operation parent = op.parentRegion().owner();
      return op.successorCount() > 0 || !parent.has(RegionBranch.class) || isNeeded(parent);
    }
    return op.regionCount() > 0 ? isNeeded(op) : hasLiveResult(op) || !Effects.isRemovable(op);
  }
}
