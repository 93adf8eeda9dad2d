package org.mlir4j.rewrite.analysis;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.RegionBranch;

/**
 * Keeps a fact for each value, which moves from results to operands and against control flow. Facts
 * only ever grow by {@link #join}, and may do so only a bounded number of times.
 *
 * @param <F> a fact; it is compared by {@code equals}
 */
public abstract class SparseBackwardAnalysis<F> implements Analysis {
  private final class Cell {
    final Value value;
    @Nullable F fact;
    List<Cell> sources = List.of();

    Cell(Value value) {
      this.value = value;
    }
  }

  private final DataFlowSolver solver;
  private final PerValue<Cell> cells;

  /** An analysis, still to be {@link DataFlowSolver#add added} to its solver. */
  protected SparseBackwardAnalysis(DataFlowSolver solver) {
    this.solver = solver;
    cells = new PerValue<>(solver.numbers, Cell::new);
  }

  /** The fact for a value that is handed to something that the solver cannot follow. */
  protected abstract F unknown(Value value);

  /** A fact that holds when either does. */
  protected abstract F join(F old, F added);

  /**
   * {@link #update Updates} the operands that an op consumes itself: all but those that it only
   * passes to a block, a region or a function. Called again when the fact of one of its results
   * grows; for a terminator of a {@link RegionBranch}, of one of that op's results.
   */
  protected abstract void transfer(Operation op, List<Value> consumed);

  /** What the uses of a value have said of it so far; null if nothing. */
  public final @Nullable F factOf(Value value) {
    Cell cell = cells.find(value);
    return cell == null ? null : cell.fact;
  }

  /** Joins a fact into that of a value. */
  protected final void update(Value value, F fact) {
    update(cells.of(value), fact);
  }

  private void update(Cell cell, F fact) {
    F old = cell.fact;
    F joined = old == null ? fact : join(old, fact);
    if (joined.equals(old)) {
      return;
    }
    cell.fact = joined;
    Operation definer = cell.value.definingOp();
    if (definer != null && definer.operandCount() > 0) {
      solver.revisit(definer);
    }
    for (int i = 0; definer != null && i < definer.regionCount(); i++) {
      for (Block block : definer.regionAt(i)) {
        Operation last = block.lastOp();
        if (last != null) {
          solver.revisit(last);
        }
      }
    }
    if (!cell.sources.isEmpty()) {
      solver.schedule(() -> cell.sources.forEach(source -> update(source, joined)));
    }
  }

  @Override
  public final void visit(Operation op) {
    if (op.operandCount() > 0) {
      transfer(op, Forwards.consumedBy(op));
    }
  }

  @Override
  public final void flows(Value from, Value to) {
    Cell target = cells.of(to);
    if (target.sources.isEmpty()) {
      target.sources = new ArrayList<>(2);
    }
    target.sources.add(cells.of(from));
    if (target.fact != null) {
      update(from, target.fact);
    }
  }

  @Override
  public final void entersUnseen(Value value) {}

  @Override
  public final void leavesUnseen(Value value) {
    update(value, unknown(value));
  }
}
