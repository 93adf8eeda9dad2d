package org.mlir4j.linalg.tiling;

import static org.mlir4j.linalg.tiling.Indices.D0;
import static org.mlir4j.linalg.tiling.Indices.S0;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.PackOp;
import org.mlir4j.linalg.RelayoutOp;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Attach;

/** The loops of a pack count its inner tiles, and a tile of it packs some of those. */
@Attach
record PackTiles(PackOp op) implements Tileable {
  @Override
  public int loopCount() {
    return op.unpackedType().rank();
  }

  @Override
  public List<FoldResult> ranges(Builder builder) {
    return Linalg.sizes(builder, op.dest()).subList(0, loopCount());
  }

  @Override
  public List<Use> inits() {
    return List.of(op.useAt(1));
  }

  @Override
  public int[] outputLoops(int output) {
    return IntStream.range(0, op.packedType().rank()).map(i -> i < loopCount() ? i : -1).toArray();
  }

  @Override
  public boolean computes(int result, Slice slice) {
    int rank = op.packedType().rank();
    return Tileable.super.computes(result, slice)
        || (slice.strides().stream().allMatch(FoldResult::isOne)
            && slice.offsets().subList(loopCount(), rank).stream().allMatch(FoldResult::isZero)
            && MixedValues.same(slice.sizes().subList(loopCount(), rank), op.tiles()));
  }

  /** The size of the inner tiles along a dimension of the unpacked form, or null if it has none. */
  static @Nullable FoldResult innerSize(RelayoutOp op, int dimension) {
    int position = Arrays.stream(op.innerDimsPos()).boxed().toList().indexOf((long) dimension);
    return position < 0 ? null : op.tiles().get(position);
  }

  @Override
  public TiledOp tile(Rewriter rewriter, Tile tile) {
    List<Long> order = Arrays.stream(op.outerOrder()).boxed().toList();
    List<FoldResult> whole = Linalg.sizes(rewriter, op.source());
    List<FoldResult> offsets = new ArrayList<>();
    List<FoldResult> sizes = new ArrayList<>();
    for (int i = 0; i < loopCount(); i++) {
      FoldResult offset = tile.offsets().get(order.indexOf((long) i));
      FoldResult size = tile.sizes().get(order.indexOf((long) i));
      FoldResult inner = innerSize(op, i);
      if (inner != null) {
        offset = Indices.apply(rewriter, D0.mul(S0), offset, inner);
        size = Indices.apply(rewriter, D0.mul(S0), size, inner);
      }
      if (op.paddingValue() != null) {
        size = Indices.clipped(rewriter, size, offset, whole.get(i), Indices.mayBeIdle(size));
      }
      offsets.add(offset);
      sizes.add(size);
    }
    Value source =
        Indices.part(rewriter, op.source(), Slice.contiguous(op.context(), offsets, sizes));
    Value dest = Indices.part(rewriter, op.dest(), resultSlice(rewriter, 0, tile));
    return new TiledOp(Indices.copyOn(rewriter, op, source, dest), List.of(source, dest));
  }
}
