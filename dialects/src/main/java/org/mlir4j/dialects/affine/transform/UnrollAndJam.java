package org.mlir4j.dialects.affine.transform;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.mlir4j.dialects.Joined;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.dialects.affine.analysis.Dependences.Accesses;
import org.mlir4j.dialects.affine.analysis.Dependences.Direction;
import org.mlir4j.dialects.affine.analysis.Dependences.Order;
import org.mlir4j.dialects.affine.analysis.MemoryAccess;
import org.mlir4j.dialects.affine.analysis.TripCounts;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.Rewriter;

/** Unrolls an affine loop, and merges the copies of each loop inside it. */
public final class UnrollAndJam {
  /**
   * Each part of a body is compared with all before it, so a nest with more parts is left alone.
   */
  private static final int MAX_PARTS = 128;

  private final AffineForOp outer;
  private final long step;
  private final Rewriter rewriter;

  /** One for each copy but the first, which is the original. */
  private final List<Cloner> copies = new ArrayList<>();

  private UnrollAndJam(AffineForOp outer, long factor, Rewriter rewriter) {
    this.outer = outer;
    this.step = outer.step();
    this.rewriter = rewriter;
    for (long i = 1; i < factor; i++) {
      copies.add(new Cloner());
    }
  }

  /**
   * Makes each iteration do the work of a positive number of them; those left over go to a second
   * loop. A loop with others inside is left alone if it carries values, if their bounds change
   * within it, or if a dependence may be reversed.
   *
   * @return whether the loop changed
   */
  public static boolean apply(
      AffineForOp loop, long factor, Dependences dependences, Rewriter rewriter) {
    if (factor == 1
        || partsOf(loop).stream().noneMatch(part -> part.getFirst() instanceof AffineForOp)) {
      return Unrolling.unroll(loop, factor, rewriter);
    }
    TripCounts trips = TripCounts.of(loop);
    if (trips == null
        || loop.resultCount() > 0
        || !Unrolling.canGroup(loop, trips, factor)
        || !isSmallAndRectangular(loop)
        || reversesDependence(
            loop, loop, List.of(Order.of(loop.inductionVariable(), Direction.LESS)), dependences)) {
      return false;
    }
    UnrollAndJam jam = new UnrollAndJam(loop, factor, rewriter);
    Unrolling.group(loop, trips, factor, rewriter);
    jam.widenBody(loop);
    if (trips.constant() != null) {
      Unrolling.inlineSingleIteration(loop, rewriter);
    }
    return true;
  }

  /** The body as single loops, and runs of other ops between them. */
  private static List<List<Operation>> partsOf(AffineForOp loop) {
    List<List<Operation>> parts = new ArrayList<>();
    for (Operation op : loop.body()) {
      if (op.nextOp() != null) {
        if (parts.isEmpty()
            || op instanceof AffineForOp
            || op.previousOp() instanceof AffineForOp) {
          parts.add(new ArrayList<>());
        }
        parts.getLast().add(op);
      }
    }
    return parts;
  }

  private static boolean isSmallAndRectangular(AffineForOp outer) {
    int parts = 0;
    for (Deque<AffineForOp> pending = new ArrayDeque<>(List.of(outer)); !pending.isEmpty(); ) {
      for (List<Operation> part : partsOf(pending.pop())) {
        if (++parts > MAX_PARTS) {
          return false;
        }
        if (part.getFirst() instanceof AffineForOp inner) {
          if (inner.allOperands().subList(0, inner.inits().start()).stream()
              .anyMatch(outer.region()::defines)) {
            return false;
          }
          pending.push(inner);
        }
      }
    }
    return true;
  }

  /**
   * A later copy comes to run before an earlier one if it is in an earlier iteration of an inner
   * loop, or in an earlier part of the same one.
   */
  private static boolean reversesDependence(
      AffineForOp outer, AffineForOp loop, List<Order> together, Dependences dependences) {
    List<MemoryAccess> before = new ArrayList<>();
    for (List<Operation> part : partsOf(loop)) {
      Accesses here =
          new Accesses(
              outer, part.stream().flatMap(op -> MemoryAccess.allIn(op).stream()).toList());
      if (dependences.mayDepend(here, new Accesses(outer, before), together)
          || (part.getFirst() instanceof AffineForOp inner
              && (dependences.mayDepend(here, here, and(together, inner, Direction.GREATER))
                  || reversesDependence(
                      outer, inner, and(together, inner, Direction.EQUAL), dependences)))) {
        return true;
      }
      before.addAll(here.all());
    }
    return false;
  }

  private static List<Order> and(List<Order> orders, AffineForOp loop, Direction direction) {
    return Joined.endingWith(orders, Order.of(loop.inductionVariable(), direction));
  }

  private void widenBody(AffineForOp loop) {
    for (List<Operation> part : partsOf(loop)) {
      if (part.getFirst() instanceof AffineForOp inner) {
        widen(inner);
      } else {
        rewriter.insertAfter(part.getLast()).locateAt(outer);
        for (int i = 0; i < copies.size(); i++) {
          Cloner copy = withIndex(i);
          part.forEach(op -> rewriter.clone(op, copy));
        }
      }
    }
  }

  /** Makes an inner loop carry the values of every copy. */
  private void widen(AffineForOp loop) {
    int carried = loop.resultCount();
    if (carried == 0) {
      widenBody(loop);
      return;
    }
    List<Value> inits = ofEachCopy(loop.inits(), loop);
    AffineForOp wide =
        Affine.forOp(
            rewriter.locateAt(loop),
            Value.typesOf(inits),
            loop.lowerBoundMap(),
            loop.lowerBoundOperands(),
            loop.upperBoundMap(),
            loop.upperBoundOperands(),
            loop.step(),
            inits);
    wide.setDiscardableAttributes(loop.discardableAttributes());
    rewriter.moveRegion(loop.region(), wide.region());
    List<Value> arguments = List.copyOf(wide.iterArgs());
    List<Value> results = wide.results().subList(0, carried);
    for (int i = 0; i < copies.size(); i++) {
      copies
          .get(i)
          .map(arguments, wide.body().addArguments(loop.resultTypes(), loop.location()))
          .map(results, wide.results().subList((i + 1) * carried, (i + 2) * carried));
    }
    rewriter.replace(loop, results);
    widenBody(wide);
    Operation yield = wide.body().terminator();
    List<Value> yielded = ofEachCopy(yield.allOperands(), yield);
    rewriter.modify(yield, () -> yield.setAllOperands(yielded));
  }

  private List<Value> ofEachCopy(List<Value> values, Operation user) {
    rewriter.insertBefore(user);
    List<Value> all = new ArrayList<>(values);
    for (int i = 0; i < copies.size(); i++) {
      all.addAll(
          (values.contains(outer.inductionVariable()) ? withIndex(i) : copies.get(i)).get(values));
    }
    return all;
  }

  /** The cloner of a copy, with its index computed where the rewriter stands. */
  private Cloner withIndex(int copy) {
    return Unrolling.shift(copies.get(copy), outer, (copy + 1) * step, rewriter);
  }
}
