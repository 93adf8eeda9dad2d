package org.mlir4j.rewrite.range;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.rewrite.analysis.DataFlowSolver;
import org.mlir4j.rewrite.analysis.SparseForwardAnalysis;

/**
 * Finds the range of each integer value, from constants and from ops that are {@link InfersRange}.
 */
public final class IntegerRanges extends SparseForwardAnalysis<IntegerRange> {
  /**
   * How often a range may grow before it is given up. Results follow their operands, and get more
   * room.
   */
  private static final int ARGUMENT_GROWTHS = 8;

  private static final int RESULT_GROWTHS = 64;

  private final Map<Integer, IntegerRange> full = new ConcurrentHashMap<>();
  private final Function<Value, IntegerRange> operands = this::rangeOf;

  /** An analysis, still to be {@link DataFlowSolver#add added} to its solver. */
  public IntegerRanges(DataFlowSolver solver) {
    super(solver);
  }

  /** The solved analysis of what is inside an op. */
  public static IntegerRanges of(Operation root) {
    DataFlowSolver solver = new DataFlowSolver(root);
    IntegerRanges ranges = solver.add(new IntegerRanges(solver));
    solver.run();
    return ranges;
  }

  /** The range of an integer value; the full one if it is new or never set. */
  public IntegerRange rangeOf(Value value) {
    IntegerRange range = factOf(value);
    return range != null ? range : unknown(value);
  }

  /** A value that is no integer counts as an unknown bit. */
  @Override
  protected IntegerRange unknown(Value value) {
    return full.computeIfAbsent(
        Math.max(IntegerRange.widthOf(value.type()), 1), IntegerRange::full);
  }

  @Override
  protected IntegerRange join(IntegerRange old, IntegerRange added) {
    return old.union(added);
  }

  @Override
  protected IntegerRange widen(Value value, IntegerRange grown, int growths) {
    boolean computed =
        value instanceof OpResult result
            && result.owner().regionCount() == 0
            && result.owner().has(InfersRange.class);
    boolean givesUp =
        computed ? growths > RESULT_GROWTHS || isPassedOn(value) : growths > ARGUMENT_GROWTHS;
    return givesUp ? unknown(value) : grown;
  }

  /** Such a result is likely to go round a loop, and to grow each time. */
  private static boolean isPassedOn(Value value) {
    for (Use use = value.firstUse(); use != null; use = use.next()) {
      if (use.owner().has(Terminator.class)) {
        return true;
      }
    }
    return false;
  }

  @Override
  protected void transfer(Operation op) {
    for (int i = 0; i < op.resultCount(); i++) {
      update(op.resultAt(i), infer(op, op.resultAt(i)));
    }
  }

  @Override
  protected IntegerRange onEntry(Value value) {
    Operation owner = value instanceof BlockArgument ? value.parentBlock().parentOp() : null;
    return owner == null ? unknown(value) : infer(owner, value);
  }

  private IntegerRange infer(Operation op, Value value) {
    IntegerRange range = null;
    if (IntegerRange.widthOf(value.type()) > 0) {
      InfersRange rule = op.tryAs(InfersRange.class);
      range = rule != null ? rule.rangeOf(value, operands) : ofConstant(value.constant());
    }
    return range != null ? range : unknown(value);
  }

  private static @Nullable IntegerRange ofConstant(@Nullable Attribute constant) {
    if (constant instanceof IntegerAttr integer) {
      return IntegerRange.of(integer.value());
    }
    IntegerRange range = null;
    if (constant instanceof DenseElementsAttr dense) {
      for (long i = 0, count = dense.isSplat() ? 1 : dense.type().elementCount(); i < count; i++) {
        IntegerRange element = IntegerRange.of(dense.integerAt(i));
        range = range == null ? element : range.union(element);
      }
    }
    return range;
  }
}
