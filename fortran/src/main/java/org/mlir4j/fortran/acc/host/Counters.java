package org.mlir4j.fortran.acc.host;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.AddIOp;
import org.mlir4j.dialects.arith.CmpIOp;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.arith.SubIOp;
import org.mlir4j.dialects.cf.BranchOp;
import org.mlir4j.dialects.cf.CondBranchOp;
import org.mlir4j.fortran.DeclareOp;
import org.mlir4j.fortran.DummyScopeOp;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.LoadOp;
import org.mlir4j.fortran.StoreOp;
import org.mlir4j.fortran.acc.LoopOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Edge;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.Terminator;

/**
 * Gives a counter back to a loop that flang wrote with branches, as it does when the body has an
 * {@code exit}, a {@code cycle} or a {@code do while}. Such a loop counts its trips down in a
 * variable. It then makes one trip each time that its region runs.
 */
final class Counters {
  private Counters() {}

  static void recover(LoopOp loop, Host host) {
    Block entry = loop.region().entry();
    if (!host.isFortran
        || !loop.unstructured()
        || loop.resultCount() > 0
        || !(entry.lastOp() instanceof BranchOp start)
        || !(start.previousOp() instanceof StoreOp first)
        || !(first.previousOp() instanceof StoreOp trips)) {
      return;
    }
    Value step = stepOf(loop, start, first, trips);
    Set<Operation> setUp = Collections.newSetFromMap(new IdentityHashMap<>());
    if (step == null
        || !entry.ops().stream().allMatch(Counters::isSetUp)
        || !Stream.of(first.value(), trips.value(), step)
            .allMatch(value -> gather(value, loop, setUp))) {
      return;
    }
    entry.ops().stream().filter(setUp::contains).forEach(op -> op.moveBefore(loop));
    addCounter(loop, first, trips, step);
  }

  /**
   * Makes the loop count the trips, and its region start at the counter's value and stop after one.
   */
  private static void addCounter(LoopOp loop, StoreOp first, StoreOp trips, Value step) {
    Builder b = Builder.before(loop).locateAt(loop);
    Span span =
        new Span(
            Host.index(b, first.value()),
            step.constant() instanceof IntegerAttr known
                ? Fir.index(b, known.longValue())
                : Host.index(b, step),
            Host.index(b, trips.value()));
    loop.lowerbound().assign(List.of(Fir.index(b, 0)));
    loop.upperbound().assign(List.of(span.trips()));
    loop.step().assign(List.of(Fir.index(b, 1)));
    loop.setAttribute("unstructured", null);
    loop.setAttribute("inclusiveUpperbound", null);
    b.insertBefore(trips);
    trips.useAt(0).set(Fir.integer(b, trips.value().type(), 1));
    Value trip = loop.region().entry().addArgument(b.context().index(), loop.location());
    first.useAt(0).set(Host.resize(b, first.value().type(), span.after(b, trip)));
  }

  /**
   * What each trip adds to the variable, or null unless the blocks form a loop that makes all its
   * trips.
   */
  private static @Nullable Value stepOf(LoopOp loop, BranchOp start, StoreOp first, StoreOp trips) {
    Block header = start.successorAt(0);
    List<Edge> edges = header.incomingEdges();
    if (edges.size() != 2
        || !testsOnly(header, trips.memref())
        || !isOnlyExit(header.terminator().successorAt(1), loop)
        || !isCountedDown(trips)) {
      return null;
    }
    Operation back = edges.get(edges.get(0).owner() == start ? 1 : 0).owner();
    return back.previousOp() instanceof StoreOp next
            && next.memref() == first.memref()
            && next.value().definingOp() instanceof AddIOp sum
            && isLoadOf(sum.lhs(), first.memref())
        ? fixedValue(sum.rhs(), start.parentBlock())
        : null;
  }

  /** The header goes on while the count is above 0, and does nothing else. */
  private static boolean testsOnly(Block header, Value count) {
    return header.lastOp() instanceof CondBranchOp branch
        && branch.operandCount() == 1
        && branch.operandAt(0).definingOp() instanceof CmpIOp test
        && test.predicate() == CmpIPredicate.SGT
        && isLoadOf(test.lhs(), count)
        && test.rhs().constant() instanceof IntegerAttr limit
        && limit.isZero()
        && header.ops().stream().allMatch(op -> op == branch || Effects.onlyReads(op));
  }

  private static boolean isOnlyExit(Block exit, LoopOp loop) {
    return exit.hasOneOp()
        && exit.incomingEdges().size() == 1
        && loop.region().blocks().stream()
            .allMatch(block ->
                (block == exit) == (block.lastOp() instanceof org.mlir4j.fortran.acc.YieldOp));
  }

  private static boolean isCountedDown(StoreOp first) {
    Value count = first.memref();
    List<Operation> changes =
        count.users().stream().filter(user -> user != first && !(user instanceof LoadOp)).toList();
    return Host.isVariable(count.definingOp())
        && changes.size() == 1
        && changes.getFirst() instanceof StoreOp next
        && next.value().definingOp() instanceof SubIOp less
        && isLoadOf(less.lhs(), count)
        && less.rhs().constant() instanceof IntegerAttr one
        && one.longValue() == 1;
  }

  private static boolean isLoadOf(Value value, Value address) {
    return value.definingOp() instanceof LoadOp load && load.memref() == address;
  }

  /** A step that is not constant is kept in a variable that only the first block writes. */
  private static @Nullable Value fixedValue(Value added, Block entry) {
    if (!(added.definingOp() instanceof LoadOp load)) {
      return added.constant() != null ? added : null;
    }
    List<Operation> others = load.memref().users().stream().filter(user -> user != load).toList();
    return others.size() == 1
            && others.getFirst() instanceof StoreOp store
            && store.parentBlock() == entry
        ? store.value()
        : null;
  }

  private static boolean isSetUp(Operation op) {
    return op instanceof DeclareOp
        || op instanceof DummyScopeOp
        || Host.isVariable(op)
        || op.has(Terminator.class)
        || Effects.onlyReads(op)
        || (op instanceof StoreOp store
            && (Host.isVariable(store.memref().definingOp()) || op.nextOp() instanceof BranchOp));
  }

  /**
   * Collects the ops of the first block that a value needs. Returns whether they can run before the
   * loop.
   */
  private static boolean gather(Value root, LoopOp loop, Set<Operation> found) {
    Deque<Value> needed = new ArrayDeque<>(List.of(root));
    while (!needed.isEmpty()) {
      Value value = needed.remove();
      Operation op = value.definingOp();
      if (loop.copies().contains(value)) {
        return false;
      }
      if (op != null && op.parentBlock() == loop.region().entry() && found.add(op)) {
        if (op.regionCount() > 0 || !Effects.onlyReads(op)) {
          return false;
        }
        needed.addAll(op.allOperands());
      }
    }
    return true;
  }
}
