package org.mlir4j.dialects.affine.transform;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.dialects.affine.analysis.Execution;
import org.mlir4j.dialects.affine.analysis.TripCounts;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;

/**
 * for i { for j { body } } → for I step m { for J step n { for i in tile I { for j in tile J { body
 * } } } }
 */
public final class LoopTiling {
  /** Each pair of loops is checked, so deeper nests are left alone. */
  private static final int MAX_DEPTH = 64;

  /** The widest tile, so that its end does not overflow. */
  private static final long MAX_WIDTH = 1L << 40;

  private LoopTiling() {}

  /** A loop, then the loop that is all of its body, and so on. */
  public static List<AffineForOp> perfectNest(AffineForOp root) {
    List<AffineForOp> nest = new ArrayList<>(List.of(root));
    while (nest.getLast().body().firstOp() instanceof AffineForOp inner
        && inner.nextOp() == nest.getLast().body().lastOp()) {
      nest.add(inner);
    }
    return nest;
  }

  /**
   * Tiles perfectly nested loops, each by a positive number of iterations, and returns the loops
   * over tiles and then those within a tile. Returns none, and changes nothing, if a loop carries
   * values, a bound depends on another of the loops, or tiling may reverse a dependence.
   */
  public static List<AffineForOp> tile(
      List<AffineForOp> band, long[] sizes, Dependences dependences) {
    if (!isRectangular(band, sizes) || reversesDependence(band, sizes, dependences)) {
      return List.of();
    }
    List<AffineForOp> loops = new ArrayList<>();
    Builder builder = Builder.before(band.getFirst()).locateAt(band.getFirst());
    for (int i = 0; i < band.size(); i++) {
      AffineForOp loop = band.get(i);
      AffineForOp tiles =
          Affine.forLoop(
              builder, loop.lowerBound(), loop.upperBound(), loop.step() * sizes[i], (_, _) -> {});
      builder.insertAtStart(tiles.body());
      loops.add(tiles);
      confine(loop, tiles.inductionVariable(), sizes[i]);
    }
    band.getFirst().moveBefore(loops.getLast().body().terminator());
    loops.addAll(band);
    return loops;
  }

  private static boolean isRectangular(List<AffineForOp> band, long[] sizes) {
    for (int i = 0; i < band.size(); i++) {
      AffineForOp loop = band.get(i);
      if (i >= MAX_DEPTH
          || loop.resultCount() > 0
          || loop.step() <= 0
          || sizes[i] > MAX_WIDTH / loop.step()) {
        return false;
      }
      for (int n = 0; n < loop.operandCount(); n++) {
        if (Execution.isDefinedIn(loop.operandAt(n), band.getFirst())) {
          return false;
        }
      }
    }
    return true;
  }

  /**
   * Two iterations change order only if they share a tile of one loop, and lie in different tiles
   * of a loop inside it.
   */
  private static boolean reversesDependence(
      List<AffineForOp> band, long[] sizes, Dependences dependences) {
    for (int inner = 1; inner < band.size(); inner++) {
      Long trips = TripCounts.constant(band.get(inner));
      for (int outer = 0; outer < inner && (trips == null || trips > sizes[inner]); outer++) {
        if (sizes[outer] > 1 && dependences.forbidsInterchange(band.get(outer), band.get(inner))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Limits a loop to the tile that starts at an index. */
  private static void confine(AffineForOp loop, Value start, long size) {
    Long trips = TripCounts.constant(loop);
    boolean single = trips != null && trips < size;
    long width = (trips != null && single ? trips : size) * loop.step();
    AffineValueMap end = loop.upperBound();
    if (single || TripCounts.isMultipleOf(loop, size)) {
      loop.setUpperBound(after(start, width));
    } else {
      List<Value> operands = new ArrayList<>(end.operands());
      operands.add(end.map().dimCount(), start);
      List<AffineExpr> results = new ArrayList<>(end.map().results());
      results.addFirst(AffineExpr.dim(end.map().dimCount()).add(width));
      loop.setUpperBound(
          new AffineValueMap(
              AffineMap.of(end.map().dimCount() + 1, end.map().symbolCount(), results), operands));
    }
    loop.setLowerBound(after(start, 0));
  }

  static AffineValueMap after(Value start, long distance) {
    return new AffineValueMap(AffineMap.of(1, 0, AffineExpr.dim(0).add(distance)), List.of(start));
  }
}
