package org.mlir4j.dialects.affine.analysis;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.ir.affine.AffineExpr;

/**
 * How often an affine loop with one lower bound runs: the least result of a map, or not at all if
 * that is negative.
 *
 * @param counts for each upper bound, the steps that reach it
 */
public record TripCounts(AffineValueMap counts) {
  /**
   * The counts of a loop; null if it has several lower bounds, a step of 0, or a range whose length
   * overflows.
   */
  public static @Nullable TripCounts of(AffineForOp loop) {
    if (loop.hasConstantBounds()) {
      Long trips = loop.tripCount();
      return trips == null ? null : new TripCounts(AffineValueMap.of(trips));
    }
    if (loop.lowerBoundMap().resultCount() != 1 || loop.step() <= 0) {
      return null;
    }
    AffineValueMap lengths = loop.upperBound().combine(loop.lowerBound(), AffineExpr::sub);
    return new TripCounts(
        loop.step() == 1
            ? lengths
            : lengths.withResults(
                lengths.map().results().stream()
                    .map(length -> length.ceilDiv(loop.step()))
                    .toList()));
  }

  /** How often a loop runs, if that is a constant. */
  public static @Nullable Long constant(AffineForOp loop) {
    if (loop.hasConstantBounds()) {
      return loop.tripCount();
    }
    TripCounts trips = of(loop);
    return trips == null ? null : trips.constant();
  }

  /** Whether a loop's count is a constant above 0. */
  public static boolean isSureToRun(AffineForOp loop) {
    Long trips = constant(loop);
    return trips != null && trips > 0;
  }

  /** Whether a loop's count is known to be a multiple of a number. */
  public static boolean isMultipleOf(AffineForOp loop, long factor) {
    TripCounts trips = of(loop);
    return factor == 1 || (trips != null && trips.isMultipleOf(factor));
  }

  /** The count, if it is a constant. */
  public @Nullable Long constant() {
    long least = Long.MAX_VALUE;
    for (AffineExpr count : counts.map().results()) {
      if (!(count instanceof AffineExpr.Constant known)) {
        return null;
      }
      least = Math.min(least, known.value());
    }
    return Math.max(least, 0);
  }

  /** Whether the count is known to be a multiple of a number. */
  public boolean isMultipleOf(long factor) {
    Long known = constant();
    return known != null
        ? known % factor == 0
        : counts.map().results().stream()
            .allMatch(count -> count.largestKnownDivisor() % factor == 0);
  }
}
