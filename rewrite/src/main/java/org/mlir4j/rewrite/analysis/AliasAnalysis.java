package org.mlir4j.rewrite.analysis;

import java.util.List;
import java.util.Objects;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;

/**
 * Which references may show the same memory. Answers are remembered, so one instance serves one
 * thread. It stays right while loops are moved, copied and rebuilt.
 */
public final class AliasAnalysis {
  private final ArgumentOverlap arguments;
  private final Origins origins = new Origins();

  /** An analysis that takes the arguments of functions to overlap as given. */
  public AliasAnalysis(ArgumentOverlap arguments) {
    this.arguments = arguments;
  }

  /**
   * The analysis for a pass. Unless its {@link Pass#outerAnalyses()} has {@link
   * ArgumentOverlap#ANALYSIS}, any arguments of a nested function may overlap.
   */
  public static AliasAnalysis of(PassContext context) {
    return new AliasAnalysis(
        Objects.requireNonNullElse(context.outer(ArgumentOverlap.ANALYSIS), ArgumentOverlap.ANY));
  }

  /** Whether some memory may be reached through both. Two views of one buffer always count. */
  public boolean mayAlias(Value a, Value b) {
    if (a == b) {
      return true;
    }
    List<Object> first = origins.of(a);
    List<Object> second = origins.of(b);
    for (int i = 0; i < first.size(); i++) {
      for (int j = 0; j < second.size(); j++) {
        if (mayOverlap(first.get(i), second.get(j))) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Whether the memory is always allocated inside the op, and so is new in each run of its regions.
   */
  public boolean isAllocatedIn(Value reference, Operation op) {
    List<Object> all = origins.of(reference);
    for (int i = 0; i < all.size(); i++) {
      if (!(all.get(i) instanceof OpResult allocation
          && allocation.owner() != op
          && op.holds(allocation.owner()))) {
        return false;
      }
    }
    return true;
  }

  /** Whether the memory may be that of a global. */
  public boolean mayBeGlobal(Value reference) {
    for (Object origin : origins.of(reference)) {
      if (origin instanceof BlockArgument argument
          ? arguments.mayBeGlobal(argument)
          : !(origin instanceof OpResult)) {
        return true;
      }
    }
    return false;
  }

  private boolean mayOverlap(Object a, Object b) {
    if (a.equals(b) || a == Origins.UNKNOWN || b == Origins.UNKNOWN) {
      return true;
    }
    if (a instanceof OpResult || b instanceof OpResult) {
      return false;
    }
    if (a instanceof BlockArgument argument) {
      return b instanceof BlockArgument other
          ? arguments.mayOverlap(argument, other)
          : arguments.mayBeGlobal(argument);
    }
    return b instanceof BlockArgument argument && arguments.mayBeGlobal(argument);
  }
}
