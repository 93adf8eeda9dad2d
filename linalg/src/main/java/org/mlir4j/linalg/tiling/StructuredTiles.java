package org.mlir4j.linalg.tiling;

import static org.mlir4j.linalg.tiling.Indices.D0;
import static org.mlir4j.linalg.tiling.Indices.D1;
import static org.mlir4j.linalg.tiling.Indices.S0;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.linalg.IndexOp;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.rewrite.Rewriter;

/** A tile of a structured op is the same op on the slices that its indexing maps reach. */
record StructuredTiles(StructuredOp op) implements Tileable {
  @Override
  public int loopCount() {
    return op.loopCount();
  }

  @Override
  public List<FoldResult> ranges(Builder builder) {
    List<List<FoldResult>> sizes =
        op.allOperands().stream().map(operand -> Linalg.sizes(builder, operand)).toList();
    return op.rangeSources().stream()
        .map(source -> sizes.get(source.operand()).get(source.dimension()))
        .toList();
  }

  @Override
  public List<Use> inits() {
    return IntStream.range(0, op.inits().size()).mapToObj(op.inits()::useAt).toList();
  }

  @Override
  public boolean canCut(int loop) {
    List<AffineMap> maps = op.indexingMaps();
    return IntStream.range(0, maps.size())
        .allMatch(operand ->
            maps.get(operand).results().stream()
                .allMatch(index -> !index.usesDim(loop) || isSliced(operand, index)));
  }

  /** Whether tiles take a part of the dimension with this index: it must move with them. */
  private boolean isSliced(int operand, AffineExpr index) {
    return index instanceof AffineExpr.Dim
        || (operand < op.inputs().size()
            && index.requiredDims() > 0
            && index.summands().stream().allMatch(StructuredTiles::rises));
  }

  private static boolean rises(AffineExpr term) {
    return term instanceof AffineExpr.Binary product
        ? product.kind() == AffineExpr.Kind.MUL
            && product.rhs() instanceof AffineExpr.Constant factor
            && factor.value() > 0
            && product.lhs().summands().stream().allMatch(StructuredTiles::rises)
        : term instanceof AffineExpr.Dim
            || (term instanceof AffineExpr.Constant constant && constant.value() >= 0);
  }

  @Override
  public int[] outputLoops(int output) {
    AffineMap map = op.initMap(output);
    return IntStream.range(0, map.resultCount()).map(map::dimPosition).toArray();
  }

  @Override
  public boolean computes(int result, Slice slice) {
    return op.initMap(result).isProjectedPermutation() && Tileable.super.computes(result, slice);
  }

  @Override
  public TiledOp tile(Rewriter rewriter, Tile tile) {
    List<Value> operands = parts(rewriter, tile, op.operandCount());
    StructuredOp tiled = op.copyOn(operands);
    shiftIndices(rewriter, rewriter.insert(tiled), tile);
    return new TiledOp(
        tiled,
        IntStream.range(0, operands.size())
            .filter(i -> operands.get(i) != op.operandAt(i))
            .mapToObj(operands::get)
            .toList());
  }

  /** What a tile uses of each of the first operands. */
  List<Value> parts(Builder builder, Tile tile, int count) {
    List<FoldResult> last = lastIndices(builder, tile);
    Map<Integer, Slice> slices = new LinkedHashMap<>();
    for (int i = 0; i < count; i++) {
      int operand = i;
      boolean givesResult = i >= op.inputs().size() && op.resultCount() > 0;
      if (givesResult
          || op.indexingMap(i).results().stream().anyMatch(index -> isSliced(operand, index))) {
        slices.put(i, slice(builder, i, tile, last));
      }
    }
    List<Value> parts = new ArrayList<>(op.allOperands().subList(0, count));
    slices.forEach(
        (operand, slice) -> parts.set(operand, Indices.part(builder, parts.get(operand), slice)));
    return parts;
  }

  @Override
  public Slice resultSlice(Builder builder, int result, Tile tile) {
    return slice(builder, op.inputs().size() + result, tile, lastIndices(builder, tile));
  }

  private static List<FoldResult> lastIndices(Builder builder, Tile tile) {
    return tile.sizes().stream().map(size -> Indices.apply(builder, D0.sub(1), size)).toList();
  }

  /**
   * The slice from map(offsets) - map(0) on, which ends where the tiled op's last iteration
   * reaches.
   */
  private Slice slice(Builder builder, int operand, Tile tile, List<FoldResult> last) {
    AffineMap map = op.indexingMap(operand);
    List<FoldResult> offsets = new ArrayList<>();
    List<FoldResult> sizes = new ArrayList<>();
    for (AffineExpr index : map.results()) {
      if (index instanceof AffineExpr.Dim loop) {
        offsets.add(Indices.apply(builder, D0, tile.offsets().get(loop.position())));
        sizes.add(
            Indices.apply(
                builder, S0.add(1), Indices.apply(builder, D0, last.get(loop.position()))));
      } else if (isSliced(operand, index)) {
        long start = index.evaluate(new long[map.dimCount()], new long[0]).orElseThrow();
        offsets.add(
            Affine.composedApply(
                builder, AffineMap.of(map.dimCount(), 0, index.sub(start)), tile.offsets()));
        FoldResult size =
            Indices.apply(
                builder,
                S0.add(1),
                Affine.composedApply(builder, AffineMap.of(map.dimCount(), 0, index), last));
        sizes.add(
            mayStray(index, tile)
                ? Indices.clipped(
                    builder,
                    size,
                    offsets.getLast(),
                    Linalg.size(builder, op.operandAt(operand), sizes.size()),
                    true)
                : size);
      } else {
        offsets.add(Indices.constant(builder, 0));
        sizes.add(Linalg.size(builder, op.operandAt(operand), sizes.size()));
      }
    }
    return Slice.contiguous(builder.context(), offsets, sizes);
  }

  /**
   * Whether the slice for a tile without iterations could have a negative size, or reach beyond its
   * operand.
   */
  private static boolean mayStray(AffineExpr index, Tile tile) {
    return IntStream.range(0, tile.sizes().size())
        .filter(index::usesDim)
        .mapToObj(tile.sizes()::get)
        .anyMatch(size -> size.isZero() || Indices.mayBeIdle(size));
  }

  /** index → index + offset, in the body of a tile */
  static void shiftIndices(Rewriter rewriter, StructuredOp tiled, Tile tile) {
    rewriter.preserving(() -> {
      for (IndexOp index : tiled.indexOps()) {
        List<Use> uses = index.result().uses();
        Value shifted =
            MixedValues.value(
                rewriter.insertAfter(index),
                Indices.apply(
                    rewriter, D0.add(D1), index.result(), tile.offsets().get((int) index.dim())));
        uses.forEach(use -> rewriter.setOperand(use, shifted));
      }
    });
  }
}
