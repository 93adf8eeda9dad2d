package org.mlir4j.dialects.scf.transform;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.Innermost;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.scf.IfOp;
import org.mlir4j.dialects.scf.ParallelOp;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.dialects.scf.TripCount;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.LocalPass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Tiles each innermost scf.parallel that reduces nothing. */
@PassDef("scf-parallel-loop-tiling")
public record ParallelLoopTiling(
    @Option("The iterations in a tile along each dimension; 1 for those left out")
        List<Long> parallelLoopTileSizes,
    @Option("Give every tile the same bounds, and test each point") boolean noMinMaxBounds)
    implements LocalPass {
  /** (tile, upper, start) → (tile, upper - start) */
  private static final AffineMap EXTENT =
      AffineMap.of(3, 0, AffineExpr.dim(0), AffineExpr.dim(1).sub(AffineExpr.dim(2)));

  @Override
  public void run(Operation op, PassContext context) {
    if (parallelLoopTileSizes.stream().anyMatch(size -> size <= 0)) {
      throw op.error("tile sizes must be positive, not %s", parallelLoopTileSizes);
    }
    LocalPass.super.run(op, context);
  }

  @Override
  public boolean transform(Operation piece) {
    Rewriter rewriter = new Rewriter(piece.context());
    boolean changed = false;
    for (ParallelOp loop : Innermost.loopsIn(piece, ParallelOp.class)) {
      changed |= tile(loop, parallelLoopTileSizes, noMinMaxBounds, rewriter) != null;
    }
    return changed;
  }

  /**
   * Replaces a loop by one over tiles, around one over the points of a tile.
   *
   * @param sizes the positive number of iterations in a tile along each dimension; 1 for those left
   *     out
   * @param testsPoints whether a partial tile tests each point, in place of having smaller bounds
   * @return the loop over tiles; null if the loop reduces values, or a tile's length overflows
   */
  public static @Nullable ParallelOp tile(
      ParallelOp loop, List<Long> sizes, boolean testsPoints, Rewriter rewriter) {
    int rank = loop.step().size();
    long[] tile = new long[rank];
    for (int i = 0; i < rank; i++) {
      tile[i] = i < sizes.size() ? sizes.get(i) : 1;
      if (tile[i] <= 0) {
        throw new IllegalArgumentException("tile sizes must be positive, not " + sizes);
      }
      Long step = loop.step().get(i).constantLong();
      if (step != null && step > Long.MAX_VALUE / tile[i]) {
        return null;
      }
    }
    if (loop.resultCount() > 0) {
      return null;
    }
    rewriter.insertBefore(loop).locateAt(loop);
    Value zero = Arith.constantIndex(rewriter, 0);
    List<Value> counts =
        Arrays.stream(tile).mapToObj(size -> Arith.constantIndex(rewriter, size)).toList();
    List<Value> lengths = new ArrayList<>();
    for (int i = 0; i < rank; i++) {
      lengths.add(Arith.muli(rewriter, loop.step().get(i), counts.get(i)));
    }
    ParallelOp tiles =
        Scf.parallelLoop(
            rewriter,
            loop.lowerBound(),
            loop.upperBound(),
            lengths,
            (_, starts) -> buildTile(loop, tile, zero, starts, lengths, testsPoints, rewriter));
    rewriter.erase(loop);
    return tiles;
  }

  /** The loop over one tile. A partial one is cut short, or else each of its points is tested. */
  private static void buildTile(
      ParallelOp loop,
      long[] tile,
      Value zero,
      List<Value> starts,
      List<Value> lengths,
      boolean testsPoints,
      Rewriter rewriter) {
    int[] partial =
        IntStream.range(0, tile.length).filter(i -> !divides(tile[i], loop, i)).toArray();
    List<Value> extents = new ArrayList<>(lengths);
    if (!testsPoints) {
      for (int i : partial) {
        extents.set(
            i,
            Affine.min(rewriter, EXTENT, lengths.get(i), loop.upperBound().get(i), starts.get(i)));
      }
    }
    Scf.parallelLoop(
        rewriter,
        Collections.nCopies(tile.length, zero),
        extents,
        loop.step(),
        (_, offsets) ->
            moveBody(loop, starts, offsets, testsPoints && partial.length > 0, rewriter));
  }

  private static boolean divides(long size, ParallelOp loop, int i) {
    BigInteger trips =
        TripCount.of(loop.lowerBound().get(i), loop.upperBound().get(i), loop.step().get(i), true);
    return trips != null && trips.mod(BigInteger.valueOf(size)).signum() == 0;
  }

  private static void moveBody(
      ParallelOp loop, List<Value> starts, List<Value> offsets, boolean tests, Rewriter rewriter) {
    List<Value> point = new ArrayList<>();
    for (int i = 0; i < starts.size(); i++) {
      point.add(Arith.addi(rewriter, offsets.get(i), starts.get(i)));
    }
    Block points = rewriter.insertionBlock();
    rewriter.erase(loop.reduceOp());
    if (tests) {
      Value inside = Arith.constantInt(rewriter, rewriter.context().i1(), 1);
      for (int i = 0; i < point.size(); i++) {
        Long lower = loop.lowerBound().get(i).constantLong();
        Value step = loop.step().get(i);
        // The first form is upstream's, which is right only for a unit step and no negative index.
        Value isBelow =
            step.isOne() && lower != null && lower >= 0
                ? Arith.cmpi(
                    rewriter,
                    CmpIPredicate.ULT,
                    Arith.addi(rewriter, Arith.muli(rewriter, offsets.get(i), step), starts.get(i)),
                    loop.upperBound().get(i))
                : Arith.cmpi(rewriter, CmpIPredicate.SLT, point.get(i), loop.upperBound().get(i));
        inside = Arith.andi(rewriter, inside, isBelow);
      }
      IfOp guard = Scf.ifThen(rewriter, inside, _ -> {});
      rewriter.inlineBlockBefore(loop.body(), guard.thenRegion().entry().terminator(), point);
    } else {
      rewriter.mergeBlocks(loop.body(), points, point);
    }
    rewriter.insertAtEnd(points);
  }
}
