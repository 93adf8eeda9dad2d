package org.mlir4j.cli.query;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;

/**
 * Matches an op from which others can be reached along the flow of values, and brings those along.
 *
 * @param stop ops that are neither taken nor gone through
 * @param inclusive whether the op itself is shown
 */
record Slice(
    OpMatcher root,
    Predicate<Operation> stop,
    long depth,
    boolean inclusive,
    Function<Operation, List<Operation>> step)
    implements OpMatcher {
  @Override
  public Collection<Operation> match(Operation op) {
    if (!root.matches(op) || stop.test(op)) {
      return List.of();
    }
    Set<Operation> reached = new HashSet<>(List.of(op));
    List<Operation> edge = List.of(op);
    for (long steps = 0; steps < depth && !edge.isEmpty(); steps++) {
      List<Operation> next = new ArrayList<>();
      for (Operation from : edge) {
        for (Operation to : step.apply(from)) {
          if (!stop.test(to) && reached.add(to)) {
            next.add(to);
          }
        }
      }
      edge = next;
    }
    if (!inclusive || reached.size() == 1) {
      reached.remove(op);
    }
    return reached;
  }

  /**
   * A step to the ops that define what an op uses. A block's argument is defined by the op around
   * it.
   */
  static Function<Operation, List<Operation>> backward(
      boolean omitsBlockArguments, boolean omitsUsesFromAbove) {
    return op -> {
      List<Operation> definers = new ArrayList<>();
      for (Value value : omitsUsesFromAbove ? op.allOperands() : inputs(op)) {
        Operation definer =
            value instanceof BlockArgument && !omitsBlockArguments
                ? value.parentBlock().parentOp()
                : value.definingOp();
        if (definer != null && !definer.definition().isIsolated()) {
          definers.add(definer);
        }
      }
      return definers;
    };
  }

  /** A step to the ops that use an op's results, and to those inside it. */
  static List<Operation> forward(Operation op) {
    List<Operation> users = new ArrayList<>();
    op.allResults().forEach(result -> users.addAll(result.users()));
    op.allRegions().forEach(region -> region.blocks().forEach(block -> users.addAll(block.ops())));
    return users;
  }

  /** An op's operands, and the values from outside that are used inside it. */
  static List<Value> inputs(Operation op) {
    List<Value> inputs = new ArrayList<>();
    op.walk(user -> {
      for (Value value : user.allOperands()) {
        Operation owner = value.parentBlock().parentOp();
        if (user == op || owner == null || !op.holds(owner)) {
          inputs.add(value);
        }
      }
    });
    return inputs;
  }
}
