package org.mlir4j.dialects.affine.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;

/** What the bounds of an affine loop say of how often it runs. */
public final class Trips {
  private Trips() {}

  /** The count, if it is the same whatever the bounds' operands are. */
  public static @Nullable Long constant(AffineForOp loop) {
    if (loop.hasConstantBounds()) {
      return loop.tripCount();
    }
    Long least = null;
    for (AffineExpr count : counts(loop)) {
      if (!(count instanceof AffineExpr.Constant known)) {
        return null;
      }
      least = Math.max(0, least == null ? known.value() : Math.min(least, known.value()));
    }
    return least;
  }

  /** Whether the count is always a multiple of a number. */
  public static boolean isMultipleOf(AffineForOp loop, long factor) {
    if (factor == 1 || loop.hasConstantBounds()) {
      return Objects.requireNonNullElse(loop.tripCount(), 1L) % factor == 0;
    }
    List<AffineExpr> counts = counts(loop);
    return !counts.isEmpty() && counts.stream().allMatch(count -> count.isMultipleOf(factor));
  }

  /** The count up to each upper bound; none if there are several lower bounds. */
  private static List<AffineExpr> counts(AffineForOp loop) {
    AffineMap lower = loop.lowerBoundMap();
    AffineMap upper = loop.upperBoundMap();
    if (lower.resultCount() != 1 || loop.step() <= 0) {
      return List.of();
    }
    AffineExpr start =
        lower.result(0).shiftDims(upper.dimCount()).shiftSymbols(upper.symbolCount());
    List<Value> operands = new ArrayList<>(loop.upperBound().dims());
    operands.addAll(loop.lowerBound().dims());
    operands.addAll(loop.upperBound().symbols());
    operands.addAll(loop.lowerBound().symbols());
    List<AffineExpr> counts = new ArrayList<>(upper.resultCount());
    for (AffineExpr end : upper.results()) {
      counts.add(end.sub(start).ceilDiv(loop.step()));
    }
    AffineMap map =
        AffineMap.of(
            upper.dimCount() + lower.dimCount(), upper.symbolCount() + lower.symbolCount(), counts);
    return new AffineValueMap(map, operands).composed().map().results();
  }
}
