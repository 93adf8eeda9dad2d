package org.mlir4j.linalg.tiling;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.dialects.tensor.GenerateOp;
import org.mlir4j.dialects.tensor.PadOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.ReifiesSizes;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Attach;

/**
 * A tile of a pad pads the part of the source that lies in it. One that misses the source is all
 * padding.
 */
@Attach
record PadTiles(PadOp op) implements Tileable {
  @Override
  public int loopCount() {
    return Tensor.typeOf(op.result()).rank();
  }

  @Override
  public List<FoldResult> ranges(Builder builder) {
    return op.as(ReifiesSizes.class).resultSizes(builder, 0);
  }

  @Override
  public List<Use> inits() {
    return List.of();
  }

  @Override
  public boolean canCut(int loop) {
    return op.uniformElement() != null || !op.region().entry().argument(loop).isUsed();
  }

  @Override
  public TiledOp tile(Rewriter rewriter, Tile tile) {
    FoldResult zero = Indices.constant(rewriter, 0);
    List<FoldResult> offsets = new ArrayList<>(tile.offsets());
    List<FoldResult> lengths = new ArrayList<>(tile.sizes());
    List<FoldResult> lows = new ArrayList<>(op.lowPadding());
    List<FoldResult> highs = new ArrayList<>(op.highPadding());
    Value misses = null;
    for (int i = 0; i < loopCount(); i++) {
      FoldResult low = lows.get(i);
      FoldResult offset = offsets.get(i);
      FoldResult size = lengths.get(i);
      if (low.isZero() && highs.get(i).isZero()) {
        continue;
      }
      FoldResult whole = Linalg.size(rewriter, op.source(), i);
      if (!low.isZero()) {
        lows.set(i, Indices.max(rewriter, zero, Indices.sub(rewriter, low, offset)));
        offset = Indices.max(rewriter, Indices.sub(rewriter, offset, low), zero);
      }
      offsets.set(i, Indices.min(rewriter, offset, whole));
      FoldResult length =
          Indices.min(
              rewriter,
              Indices.sub(rewriter, whole, offsets.get(i)),
              Indices.sub(rewriter, size, lows.get(i)));
      lengths.set(i, low.isZero() ? length : Indices.max(rewriter, length, zero));
      Value isEmpty =
          Arith.cmpi(
              rewriter,
              CmpIPredicate.EQ,
              MixedValues.value(rewriter, lengths.get(i)),
              MixedValues.value(rewriter, zero));
      misses = misses == null ? isEmpty : Arith.ori(rewriter, isEmpty, misses);
      if (!highs.get(i).isZero()) {
        highs.set(
            i, Indices.sub(rewriter, Indices.sub(rewriter, size, lengths.get(i)), lows.get(i)));
      }
    }
    RankedTensorType type = Tensor.typeOf(op.result()).withShape(MixedValues.statics(tile.sizes()));
    Slice inside = Slice.contiguous(op.context(), offsets, lengths);
    if (misses == null) {
      return pad(rewriter, type, inside, lows, highs);
    }
    List<TiledOp> padded = new ArrayList<>();
    List<Value> values =
        Scf.ifThenElse(
            rewriter,
            misses,
            then -> List.of(padding(then, type, tile)),
            otherwise -> {
              padded.add(pad(otherwise, type, inside, lows, highs));
              return padded.getFirst().values();
            });
    return new TiledOp(padded.getFirst().op(), values, padded.getFirst().parts());
  }

  private TiledOp pad(
      Builder builder,
      RankedTensorType type,
      Slice inside,
      List<FoldResult> lows,
      List<FoldResult> highs) {
    Value source = Indices.part(builder, op.source(), inside);
    long[] low = MixedValues.statics(lows);
    long[] high = MixedValues.statics(highs);
    long[] shape = MixedValues.statics(inside.sizes());
    Arrays.setAll(shape, i -> ShapedType.plus(shape[i], ShapedType.plus(low[i], high[i])));
    PadOp pad =
        Tensor.pad(
            builder,
            type.withShape(shape),
            source,
            MixedValues.dynamics(lows),
            MixedValues.dynamics(highs),
            low,
            high,
            op.nofold());
    pad.setDiscardableAttributes(op.discardableAttributes());
    new Cloner().cloneInto(op.region(), pad.region(), null);
    return new TiledOp(pad, List.of(Tensor.castTo(builder, type, pad.result())), List.of(source));
  }

  private Value padding(Builder builder, RankedTensorType type, Tile tile) {
    GenerateOp generate = Tensor.generate(builder, type, MixedValues.dynamics(tile.sizes()));
    new Cloner().cloneInto(op.region(), generate.regionAt(0), null);
    return generate.resultAt(0);
  }
}
