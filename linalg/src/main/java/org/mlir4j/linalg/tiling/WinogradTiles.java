package org.mlir4j.linalg.tiling;

import static org.mlir4j.linalg.tiling.Indices.D0;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.WinogradOp;
import org.mlir4j.linalg.WinogradOp.WinogradFilterTransformOp;
import org.mlir4j.linalg.WinogradOp.WinogradInputTransformOp;
import org.mlir4j.linalg.WinogradOp.WinogradOutputTransformOp;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Attach;

/**
 * A tile of a Winograd transform is one on fewer filters, channels, images or blocks of an image. A
 * block itself stays whole.
 */
final class WinogradTiles {
  private WinogradTiles() {}

  private static TiledOp on(Builder builder, WinogradOp op, Value input, Slice slice) {
    Value output = Indices.part(builder, op.output(), slice);
    return new TiledOp(Indices.copyOn(builder, op, input, output), List.of(input, output));
  }

  /** The slice of an image that blocks cover, each reaching so far into the next. */
  private static Slice image(
      Builder builder, WinogradOp op, Value blocks, Tile tile, long overlap) {
    List<FoldResult> offsets =
        new ArrayList<>(List.of(tile.offsets().get(4), tile.offsets().get(5)));
    List<FoldResult> sizes = new ArrayList<>(List.of(tile.sizes().get(4), tile.sizes().get(5)));
    IntPredicate isTransformed = axis -> Tensor.typeOf(blocks).size(axis) != 1;
    AffineExpr scaled = D0.mul(op.fmr().outputs());
    for (int axis = 0; axis < 2; axis++) {
      offsets.add(
          axis + 1,
          value(builder, isTransformed.test(axis) ? scaled : D0, tile.offsets().get(axis + 2)));
    }
    for (int axis = 0; axis < 2; axis++) {
      FoldResult count = tile.sizes().get(axis + 2);
      Value size = value(builder, scaled.add(overlap), count);
      FoldResult reach =
          overlap > 0 && Indices.mayBeIdle(count)
              ? Indices.min(builder, size, Indices.apply(builder, D0.mul(op.fmr().inputs()), count))
              : size;
      sizes.add(axis + 1, isTransformed.test(axis) ? reach : count);
    }
    return Slice.contiguous(op.context(), offsets, sizes);
  }

  private static Value value(Builder builder, AffineExpr expr, FoldResult index) {
    AffineValueMap map = AffineValueMap.of(index);
    return Affine.evaluate(
        builder, map.withResults(List.of(expr.replace(map.map().results(), List.of()))).composed());
  }

  /** Its loops are those of the filter. */
  @Attach
  record OfFilter(WinogradFilterTransformOp op) implements Tileable {
    @Override
    public int loopCount() {
      return 4;
    }

    @Override
    public List<FoldResult> ranges(Builder builder) {
      return Linalg.sizes(builder, op.input());
    }

    @Override
    public List<Use> inits() {
      return List.of(op.useAt(1));
    }

    @Override
    public boolean canCut(int loop) {
      return loop == 0 || loop == 3;
    }

    @Override
    public int[] outputLoops(int output) {
      return new int[] {-1, -1, 3, 0};
    }

    @Override
    public TiledOp tile(Rewriter rewriter, Tile tile) {
      return on(
          rewriter,
          op,
          Indices.part(rewriter, op.input(), tile.slice(op.context())),
          resultSlice(rewriter, 0, tile));
    }
  }

  /** Its loops are those of the blocks that it gives. */
  @Attach
  record OfInput(WinogradInputTransformOp op) implements Tileable {
    @Override
    public int loopCount() {
      return 6;
    }

    @Override
    public List<FoldResult> ranges(Builder builder) {
      return Linalg.sizes(builder, op.output());
    }

    @Override
    public List<Use> inits() {
      return List.of(op.useAt(1));
    }

    @Override
    public boolean canCut(int loop) {
      return loop >= 2;
    }

    @Override
    public TiledOp tile(Rewriter rewriter, Tile tile) {
      return on(
          rewriter,
          op,
          Indices.part(
              rewriter, op.input(), image(rewriter, op, op.output(), tile, op.fmr().taps() - 1)),
          tile.slice(op.context()));
    }
  }

  /** Its loops are those of the blocks that it takes. */
  @Attach
  record OfOutput(WinogradOutputTransformOp op) implements Tileable {
    @Override
    public int loopCount() {
      return 6;
    }

    @Override
    public List<FoldResult> ranges(Builder builder) {
      return Linalg.sizes(builder, op.input());
    }

    @Override
    public List<Use> inits() {
      return List.of(op.useAt(1));
    }

    @Override
    public boolean canCut(int loop) {
      return loop >= 2;
    }

    @Override
    public int[] outputLoops(int output) {
      return new int[] {4, -1, -1, 5};
    }

    @Override
    public boolean separates(int loop, int output) {
      return canCut(loop);
    }

    @Override
    public Slice resultSlice(Builder builder, int result, Tile tile) {
      return image(builder, op, op.input(), tile, 0);
    }

    @Override
    public TiledOp tile(Rewriter rewriter, Tile tile) {
      return on(
          rewriter,
          op,
          Indices.part(rewriter, op.input(), tile.slice(op.context())),
          resultSlice(rewriter, 0, tile));
    }
  }
}
