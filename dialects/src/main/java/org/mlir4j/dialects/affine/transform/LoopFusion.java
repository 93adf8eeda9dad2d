package org.mlir4j.dialects.affine.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.dialects.affine.analysis.MemoryAccess;
import org.mlir4j.dialects.memref.AllocLikeOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Effects;

/** for i { a(i) }; for i { b(i) } → for i { a(i); b(i) } */
public final class LoopFusion {
  private LoopFusion() {}

  /**
   * Moves the body of a loop into a later one of the same block, which may move up to do so.
   * Returns false, and changes nothing, if their ranges differ, they carry values, the ops between
   * them keep them apart, or the second needs a later iteration of the first.
   */
  public static boolean fuse(AffineForOp first, AffineForOp second, Dependences dependences) {
    if (!runInStep(first, second)) {
      return false;
    }
    Dependences.Accesses earlier = Dependences.Accesses.in(first);
    Dependences.Accesses later = Dependences.Accesses.in(second);
    List<MemoryAccess> between = accessesBetween(first, second);
    boolean sinks = !dependences.mayConflict(earlier.all(), between);
    List<Operation> rising =
        sinks
            ? List.of()
            : dependences.mayConflict(later.all(), between) ? null : risingWith(second, first);
    if (rising == null || depends(earlier, Dependences.Direction.GREATER, later, dependences)) {
      return false;
    }
    rising.forEach(op -> op.moveBefore(first));
    first.inductionVariable().replaceUsesWith(second.inductionVariable());
    Operation start = requireNonNull(second.body().firstOp());
    first.body().terminator().erase();
    first.body().ops().forEach(op -> op.moveBefore(start));
    first.erase();
    return true;
  }

  /** Whether two loops visit the same indices, and carry no values. */
  static boolean runInStep(AffineForOp a, AffineForOp b) {
    return a.resultCount() + b.resultCount() == 0
        && a.step() == b.step()
        && a.step() > 0
        && areEqual(a.lowerBound(), b.lowerBound())
        && areEqual(a.upperBound(), b.upperBound());
  }

  private static boolean areEqual(AffineValueMap a, AffineValueMap b) {
    return a.equals(b) || a.composed().equals(b.composed());
  }

  /**
   * Whether an iteration of the first loop whose index stands so to one of the second may depend on
   * it.
   */
  static boolean depends(
      Dependences.Accesses first,
      Dependences.Direction direction,
      Dependences.Accesses second,
      Dependences dependences) {
    return dependences.mayDepend(
        first,
        second,
        List.of(
            new Dependences.Order(
                ((AffineForOp) first.scope()).inductionVariable(),
                direction,
                ((AffineForOp) second.scope()).inductionVariable())));
  }

  static List<MemoryAccess> accessesBetween(Operation first, Operation second) {
    List<MemoryAccess> between = new ArrayList<>();
    for (Operation op = first.nextOp(); op != second; op = op.nextOp()) {
      if (op == null) {
        throw new IllegalArgumentException("the second loop must follow the first in one block");
      }
      between.addAll(MemoryAccess.allIn(op));
    }
    return between;
  }

  /**
   * The loop, after the ops behind the limit whose results it needs; null if one of those cannot
   * move.
   */
  private static @Nullable List<Operation> risingWith(Operation loop, Operation limit) {
    Set<Value> needed = new HashSet<>();
    loop.walk(op -> needed.addAll(op.allOperands()));
    List<Operation> rising = new ArrayList<>(List.of(loop));
    for (Operation op = loop.previousOp(); op != null && op != limit; op = op.previousOp()) {
      if (!Collections.disjoint(needed, op.allResults())) {
        if (op.regionCount() > 0
            || !(op instanceof AllocLikeOp || (Effects.isFree(op) && Effects.isSpeculatable(op)))) {
          return null;
        }
        needed.addAll(op.allOperands());
        rising.add(op);
      }
    }
    return rising.reversed();
  }
}
