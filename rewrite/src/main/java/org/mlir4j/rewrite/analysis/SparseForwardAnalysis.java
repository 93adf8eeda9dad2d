package org.mlir4j.rewrite.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;

/**
 * Keeps a fact for each value, which moves from operands to results and along control flow. Facts
 * only ever grow by {@link #join}, and may do so only a bounded number of times.
 *
 * @param <F> a fact; it is compared by {@code equals}
 */
public abstract class SparseForwardAnalysis<F> implements Analysis {
  private final class Cell {
    final Value value;
    @Nullable F fact;
    List<Cell> followers = List.of();

    /** Whether an op has looked at the fact, and must look again if it changes. */
    boolean read;

    int growths;

    Cell(Value value) {
      this.value = value;
    }
  }

  private final DataFlowSolver solver;
  private final Map<Operation, List<Value>> entered = new HashMap<>();
  private final PerValue<Cell> cells;

  /** An analysis, still to be {@link DataFlowSolver#add added} to its solver. */
  protected SparseForwardAnalysis(DataFlowSolver solver) {
    this.solver = solver;
    cells = new PerValue<>(solver.numbers, Cell::new);
  }

  /** The fact that holds whatever the value is. */
  protected abstract F unknown(Value value);

  /** A fact that holds when either does. */
  protected abstract F join(F old, F added);

  /**
   * What to keep when a value's fact has grown so many times. A lattice of great height must give
   * up here at some point.
   */
  protected F widen(Value value, F grown, int growths) {
    return grown;
  }

  /**
   * {@link #update Updates} each result of an op whose operands all have facts. Not called for
   * results that control flow sets.
   */
  protected abstract void transfer(Operation op);

  /**
   * The fact for a value that control flow sets in a way of its own, such as a loop's counter; by
   * default {@link #unknown}. Asked again when the operands of the op that sets it change.
   */
  protected F onEntry(Value value) {
    return unknown(value);
  }

  /** What is known of a value so far; null if nothing that can run sets it. */
  public final @Nullable F factOf(Value value) {
    Cell cell = cells.find(value);
    return cell == null ? null : cell.fact;
  }

  /** Joins a fact into that of a value. */
  protected final void update(Value value, F fact) {
    update(cells.of(value), fact);
  }

  /** Gives up on each result of an op. */
  protected final void updateToUnknown(Operation op) {
    for (int i = 0; i < op.resultCount(); i++) {
      update(op.resultAt(i), unknown(op.resultAt(i)));
    }
  }

  private void update(Cell cell, F fact) {
    F old = cell.fact;
    F joined = old == null ? fact : join(old, fact);
    if (joined == old || joined.equals(old)) {
      return;
    }
    F kept = old == null ? joined : widen(cell.value, joined, ++cell.growths);
    cell.fact = kept;
    for (Use use = cell.read ? cell.value.firstUse() : null; use != null; use = use.next()) {
      solver.revisit(use.owner());
    }
    if (!cell.followers.isEmpty()) {
      solver.schedule(() -> cell.followers.forEach(follower -> update(follower, kept)));
    }
  }

  @Override
  public final void visit(Operation op) {
    boolean ready = true;
    for (int i = 0; i < op.operandCount(); i++) {
      Cell cell = cells.of(op.operandAt(i));
      cell.read = true;
      ready &= cell.fact != null;
    }
    if (ready && op.resultCount() > 0 && !DeadCodeAnalysis.setsResultsOf(op)) {
      transfer(op);
    }
    if (ready && op.regionCount() > 0) {
      for (Value argument : entered.getOrDefault(op, List.of())) {
        update(argument, onEntry(argument));
      }
    }
  }

  @Override
  public final void flows(Value from, Value to) {
    Cell source = cells.of(from);
    Cell target = cells.of(to);
    if (source.followers.isEmpty()) {
      source.followers = new ArrayList<>(2);
    }
    source.followers.add(target);
    if (source.fact != null) {
      update(target, source.fact);
    }
  }

  @Override
  public final void entersUnseen(Value value) {
    Operation owner = value instanceof BlockArgument ? value.parentBlock().parentOp() : null;
    if (owner != null && owner.operandCount() > 0) {
      entered.computeIfAbsent(owner, _ -> new ArrayList<>(1)).add(value);
    }
    update(value, onEntry(value));
  }
}
