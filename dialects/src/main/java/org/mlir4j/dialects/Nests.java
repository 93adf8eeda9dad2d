package org.mlir4j.dialects;

import java.util.ArrayDeque;
import java.util.Deque;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Walk;

/**
 * How deeply ops nest. A transformation that looks at all of a loop asks first, so that the time
 * for a nest stays linear.
 */
public final class Nests {
  /** How many levels of regions a loop may have for its accesses to be analysed. */
  public static final int ANALYSED_LEVELS = 64;

  private Nests() {}

  /** Whether an op has more than {@link #ANALYSED_LEVELS} levels of regions. */
  public static boolean isTooDeep(Operation op) {
    return op.regionCount() > 0 && isDeeperThan(op, ANALYSED_LEVELS, Operation.class);
  }

  /**
   * Whether more ops of a class with regions nest than a limit, from an op on. It looks no deeper
   * than that.
   */
  public static boolean isDeeperThan(
      Operation root, int limit, Class<? extends Operation> counted) {
    Deque<Operation> open = new ArrayDeque<>();
    int levels = 0;
    for (Operation op = root; op != null; op = Walk.next(op, root)) {
      if (op.regionCount() > 0) {
        while (!open.isEmpty() && open.peek() != op.parentOp()) {
          levels -= counted.isInstance(open.pop()) ? 1 : 0;
        }
        open.push(op);
        if (counted.isInstance(op) && ++levels > limit) {
          return true;
        }
      }
    }
    return false;
  }
}
