package org.mlir4j.dialects.affine.transform;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.mlir4j.dialects.Joined;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.dialects.affine.Role;
import org.mlir4j.dialects.affine.Roles;
import org.mlir4j.dialects.affine.analysis.TripCounts;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.rewrite.Rewriter;

/**
 * Merges a band of perfectly nested loops into the first, which then counts all their iterations in
 * the same order.
 */
public final class Coalescing {
  private static final AffineExpr D0 = AffineExpr.dim(0);
  private static final AffineExpr S0 = AffineExpr.symbol(0);
  private static final AffineExpr S1 = AffineExpr.symbol(1);

  /** [lower, upper, step] → the trip count */
  private static final AffineExpr TRIPS = S1.sub(S0).ceilDiv(AffineExpr.symbol(2));

  /** The count of a band is one expression, which takes quadratic time to build. */
  private static final int MAX_BAND = 64;

  private Coalescing() {}

  /**
   * The longest band, of up to 64 loops, that ends with a loop and can be merged, from the outside
   * in.
   */
  public static List<Operation> bandEndingAt(Operation innermost) {
    List<Operation> band = new ArrayList<>();
    Set<Block> boundsFrom = new HashSet<>();
    long iterations = 1;
    for (Operation loop = innermost; loop != null && isCounted(loop); loop = loop.parentOp()) {
      long trips = knownTrips(loop);
      if (band.size() == MAX_BAND
          || trips <= 0
          || iterations > Long.MAX_VALUE / trips
          || (!band.isEmpty()
              && (!wraps(loop, band.getLast()) || boundsFrom.contains(bodyOf(loop))))) {
        break;
      }
      iterations *= trips;
      band.add(loop);
      loop.allOperands()
          .subList(0, initsOf(loop).start())
          .forEach(bound -> boundsFrom.add(bound.parentBlock()));
    }
    return band.reversed();
  }

  /**
   * Merges loops, given from the outside in. Returns false unless there are several, and they are
   * the inner part of a {@link #bandEndingAt band}.
   */
  public static boolean coalesce(List<? extends Operation> band, Rewriter rewriter) {
    List<Operation> longest = band.size() < 2 ? List.of() : bandEndingAt(band.getLast());
    if (longest.size() < Math.max(2, band.size())
        || !longest.subList(longest.size() - band.size(), longest.size()).equals(band)) {
      return false;
    }
    rewriter.insertBefore(band.getFirst()).locateAt(band.getFirst());
    List<Value> indices =
        band.getFirst() instanceof ForOp
            ? countScf(band.stream().map(ForOp.class::cast).toList(), rewriter)
            : countAffine(band.stream().map(AffineForOp.class::cast).toList(), rewriter);
    for (int i = band.size() - 1; i > 0; i--) {
      rewriter.replaceWithBlock(
          band.get(i),
          bodyOf(band.get(i)),
          Joined.startingWith(indices.get(i), initsOf(band.get(i))));
    }
    return true;
  }

  /**
   * Merges each band among a loop and those perfectly nested in it, and says whether there was any.
   */
  public static boolean coalesceNest(Operation outermost, Rewriter rewriter) {
    List<Operation> nest = new ArrayList<>();
    for (Operation loop = outermost; loop instanceof ForOp || loop instanceof AffineForOp; ) {
      nest.add(loop);
      Operation first = requireNonNull(bodyOf(loop).firstOp());
      loop = first.nextOp() == bodyOf(loop).lastOp() ? first : null;
    }
    boolean merged = false;
    for (int end = nest.size(); end > 1; ) {
      int length = Math.clamp(bandEndingAt(nest.get(end - 1)).size(), 1, end);
      merged |= coalesce(nest.subList(end - length, end), rewriter);
      end -= length;
    }
    return merged;
  }

  private static Block bodyOf(Operation loop) {
    return loop.regionAt(0).entry();
  }

  private static OperandRange initsOf(Operation loop) {
    return loop instanceof ForOp scf ? scf.initArgs() : ((AffineForOp) loop).inits();
  }

  private static boolean isCounted(Operation op) {
    return op instanceof AffineForOp affine
        ? AffineLoopNormalize.isNormal(affine)
            && affine.upperBoundOperands().stream()
                .allMatch(bound -> Roles.of(bound) == Role.SYMBOL)
        : op instanceof ForOp scf && scf.step().type() instanceof IndexType && !scf.unsignedCmp();
  }

  /** The trip count, 1 if it is not known, and 0 if it is too large. */
  private static long knownTrips(Operation loop) {
    if (loop instanceof AffineForOp affine) {
      return Objects.requireNonNullElse(TripCounts.constant(affine), 1L);
    }
    BigInteger trips = ((ForOp) loop).tripCount();
    return trips == null ? 1 : trips.bitLength() < Long.SIZE - 2 ? trips.longValue() : 0;
  }

  /**
   * Whether a loop holds just another, and hands it what it carries, unless that carries nothing
   * new.
   */
  private static boolean wraps(Operation outer, Operation inner) {
    Block body = bodyOf(outer);
    if (outer.definition() != inner.definition()
        || body.firstOp() != inner
        || inner.nextOp() != body.lastOp()) {
      return false;
    }
    if (outer.resultCount() == 0) {
      return carriedBy(inner).equals(List.copyOf(bodyOf(inner).terminator().allOperands()));
    }
    return carriedBy(outer).equals(List.copyOf(initsOf(inner)))
        && carriedBy(outer).stream().allMatch(Value::hasOneUse)
        && List.copyOf(inner.allResults()).equals(List.copyOf(body.terminator().allOperands()));
  }

  private static List<Value> carriedBy(Operation loop) {
    return List.copyOf(bodyOf(loop).arguments().subList(1, bodyOf(loop).argumentCount()));
  }

  /** Gives the first loop the whole count, and returns each loop's index in terms of it. */
  private static List<Value> countAffine(List<AffineForOp> band, Rewriter rewriter) {
    List<Value> sizes = new ArrayList<>();
    Value total = null;
    for (AffineForOp loop : band) {
      AffineValueMap bound = loop.upperBound();
      Value size = Affine.least(rewriter, bound);
      // Two reversed ranges must not multiply to a positive count.
      sizes.add(
          IndexFacts.isNonNegative(bound)
              ? size
              : Affine.max(rewriter, AffineMap.of(0, 1, S0, AffineExpr.constant(0)), size));
      total = total == null ? sizes.getLast() : apply(rewriter, D0.mul(S0), total, sizes.getLast());
    }
    AffineForOp first = band.getFirst();
    AffineValueMap whole =
        new AffineValueMap(AffineMap.symbolIdentity(), List.of(requireNonNull(total)));
    rewriter.modify(first, () -> first.setUpperBound(whole));
    List<Use> uses = List.copyOf(first.inductionVariable().uses());
    rewriter.insertAtStart(first.body());
    List<Value> indices = new ArrayList<>();
    Value rest = first.inductionVariable();
    for (Value size : sizes.subList(1, sizes.size()).reversed()) {
      indices.add(apply(rewriter, D0.mod(S0), rest, size));
      rest = apply(rewriter, D0.floorDiv(S0), rest, size);
    }
    indices.add(rest);
    uses.forEach(use -> rewriter.setOperand(use, indices.getLast()));
    return indices.reversed();
  }

  private static Value apply(Builder builder, AffineExpr expr, Value dim, Value symbol) {
    return Affine.apply(builder, AffineMap.of(1, 1, expr), dim, symbol);
  }

  /** As {@link #countAffine}. */
  private static List<Value> countScf(List<ForOp> band, Rewriter rewriter) {
    List<FoldResult> sizes = new ArrayList<>();
    FoldResult total = MixedValues.index(rewriter.context(), 1);
    // Only two reversed ranges can multiply to a positive count.
    List<ForOp> doubtful =
        band.stream()
            .filter(loop ->
                !IndexFacts.isNonNegative(
                    new AffineValueMap(
                        AffineMap.of(0, 2, S1.sub(S0)),
                        List.of(loop.lowerBound(), loop.upperBound()))))
            .toList();
    for (ForOp loop : band) {
      List<Value> range = List.of(loop.lowerBound(), loop.upperBound(), loop.step());
      sizes.add(
          doubtful.size() < 2 || !doubtful.contains(loop)
              ? Affine.composedApply(rewriter, AffineMap.of(0, 3, TRIPS), range)
              : Affine.composedMax(
                  rewriter, AffineMap.of(0, 3, TRIPS, AffineExpr.constant(0)), range));
      total =
          Affine.composedApply(
              rewriter, AffineMap.of(0, 2, S0.mul(S1)), List.of(total, sizes.getLast()));
    }
    ForOp first = band.getFirst();
    List<Value> whole =
        List.of(
            Arith.constantIndex(rewriter, 0),
            MixedValues.value(rewriter, total),
            Arith.constantIndex(rewriter, 1));
    List<Use> uses = List.copyOf(first.inductionVar().uses());
    rewriter.insertAtStart(first.body());
    List<Value> indices =
        new ArrayList<>(Affine.delinearize(rewriter, first.inductionVar(), sizes));
    for (int i = band.size() - 1; i >= 0; i--) {
      ForOp loop = band.get(i);
      if (!loop.lowerBound().isZero() || !loop.step().isOne()) {
        indices.set(
            i,
            MixedValues.value(
                rewriter,
                Affine.composedApply(
                    rewriter,
                    AffineMap.of(1, 2, D0.mul(S1).add(S0)),
                    List.of(indices.get(i), loop.lowerBound(), loop.step()))));
      }
    }
    uses.forEach(use -> rewriter.setOperand(use, indices.getFirst()));
    for (int i = 0; i < whole.size(); i++) {
      rewriter.setOperand(first, i, whole.get(i));
    }
    return indices;
  }
}
