package org.mlir4j.dialects.affine.transform;

import java.util.List;
import java.util.Objects;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.dialects.affine.analysis.TripCounts;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.rewrite.Rewriter;

/**
 * Repeats the body of an affine loop, in the order of its iterations. Each function returns whether
 * it changed the loop.
 */
public final class Unrolling {
  /** A loop whose copies would hold more ops than this is left alone. */
  public static final long MAX_OPS = 1 << 20;

  private Unrolling() {}

  /** Replaces a loop with a constant trip count by a copy of its body for each iteration. */
  public static boolean unrollFully(AffineForOp loop, Rewriter rewriter) {
    Long trips = TripCounts.constant(loop);
    return trips != null && trips > 0 && unroll(loop, trips, rewriter);
  }

  /** As {@link #unroll}, but unrolls fully a loop that has fewer iterations than the factor. */
  public static boolean unrollUpTo(AffineForOp loop, long factor, Rewriter rewriter) {
    Long trips = TripCounts.constant(loop);
    return (trips != null && trips < factor)
        ? unrollFully(loop, rewriter)
        : unroll(loop, factor, rewriter);
  }

  /**
   * Makes each iteration do the work of a positive number of them. Those left over go to a second
   * loop.
   */
  public static boolean unroll(AffineForOp loop, long factor, Rewriter rewriter) {
    if (factor == 1) {
      return inlineSingleIteration(loop, rewriter);
    }
    TripCounts trips = TripCounts.of(loop);
    if (trips == null || loop.body().hasOneOp() || !canGroup(loop, trips, factor)) {
      return false;
    }
    long step = loop.step();
    group(loop, trips, factor, rewriter);
    Operation yield = loop.body().terminator();
    List<Operation> ops = List.copyOf(loop.body().ops());
    List<Value> carried = List.copyOf(yield.allOperands());
    rewriter.insertBefore(yield).locateAt(loop);
    for (long copy = 1; copy < factor; copy++) {
      Cloner cloner =
          shift(new Cloner(), loop, copy * step, rewriter).map(loop.iterArgs(), carried);
      for (int i = 0; i < ops.size() - 1; i++) {
        rewriter.clone(ops.get(i), cloner);
      }
      carried = cloner.get(yield.allOperands());
    }
    List<Value> last = carried;
    rewriter.modify(yield, () -> yield.setAllOperands(last));
    if (trips.constant() != null) {
      inlineSingleIteration(loop, rewriter);
    }
    return true;
  }

  /** for i = a to a + 1 { body(i) } → body(a) */
  public static boolean inlineSingleIteration(AffineForOp loop, Rewriter rewriter) {
    if (!Objects.equals(TripCounts.constant(loop), 1L)) {
      return false;
    }
    Value index = loop.inductionVariable();
    if (index.isUsed()) {
      AffineMap lower = loop.lowerBoundMap();
      rewriter.insertBefore(loop).locateAt(loop);
      rewriter.replaceUses(
          index,
          lower.isSingleConstant()
              ? Arith.constantIndex(rewriter, lower.singleConstant())
              : lower.equals(AffineMap.identity(1))
                  ? loop.lowerBoundOperands().getFirst()
                  : Affine.apply(rewriter, lower, loop.lowerBoundOperands()));
    }
    loop.body().eraseArgument(0);
    return rewriter.replaceWithBlock(loop, loop.body(), List.copyOf(loop.inits()));
  }

  /** Makes the index be some way ahead for a cloner. */
  static Cloner shift(Cloner cloner, AffineForOp loop, long distance, Builder builder) {
    Value index = loop.inductionVariable();
    return index.isUsed()
        ? cloner.map(
            index,
            Affine.apply(builder, AffineMap.of(1, 0, AffineExpr.dim(0).add(distance)), index))
        : cloner;
  }

  /** Whether {@link #group} can work, and the loop is small enough to be copied so often. */
  static boolean canGroup(AffineForOp loop, TripCounts trips, long factor) {
    if (factor <= 0) {
      throw new IllegalArgumentException("the factor must be positive, not " + factor);
    }
    if (loop.step() > Long.MAX_VALUE / 2 / factor) {
      return false;
    }
    Long known = trips.constant();
    long size = 0;
    for (Operation op = loop; op != null; op = Walk.next(op, loop)) {
      size++;
    }
    return (known == null || known >= factor)
        && size <= MAX_OPS / factor
        && (loop.upperBoundMap().resultCount() == 1 || trips.isMultipleOf(factor));
  }

  /**
   * Multiplies the step by a factor, and moves the iterations that do not fill a group to a loop
   * after this one.
   */
  static void group(AffineForOp loop, TripCounts trips, long factor, Rewriter rewriter) {
    Long known = trips.constant();
    long step = loop.step();
    if (!trips.isMultipleOf(factor)) {
      AffineValueMap split =
          known != null && loop.hasConstantBounds()
              ? AffineValueMap.of(
                  loop.lowerBoundMap().singleConstant() + (known - known % factor) * step)
              : loop.lowerBound()
                  .combine(
                      trips.counts(),
                      (lower, count) -> lower.add(count.sub(count.mod(factor)).mul(step)));
      AffineForOp rest = (AffineForOp) rewriter.insertAfter(loop).clone(loop, new Cloner());
      rewriter.replaceUses(loop.results(), rest.results());
      rewriter.modify(
          rest,
          () -> {
            rest.inits().assign(loop.results());
            // In a reversed range the split lies below both bounds.
            rest.setLowerBound(
                known != null || IndexFacts.isNonNegative(trips.counts())
                    ? split
                    : loop.lowerBound().concat(split));
          });
      inlineSingleIteration(rest, rewriter);
      rewriter.modify(loop, () -> loop.setUpperBound(split));
    }
    rewriter.modify(loop, () -> loop.setStep(step * factor));
  }
}
