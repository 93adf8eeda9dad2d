package org.mlir4j.linalg.tiling;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.tensor.ExtractSliceOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.rewrite.Rewriter;

/**
 * Computes the slices of producers where they are used, in place of taking them from the whole
 * result.
 */
public final class Fusion {
  private Fusion() {}

  /** Whether {@link #tileFor} can compute a slice of this value. */
  static boolean canTile(Value produced, ExtractSliceOp slice) {
    Tileable producer = produced instanceof OpResult result ? Tileable.of(result.owner()) : null;
    return producer != null
        && Effects.isFree(producer.op())
        && producer.computes(((OpResult) produced).index(), slice.slice());
  }

  /**
   * Makes, before a slice, the ops that compute that slice of a result, and gives them its uses.
   *
   * @param init what the result starts from, if not from the producer's own init
   * @return the tile, whose one value stands for the slice
   */
  static TiledOp tileFor(
      Rewriter rewriter, OpResult produced, ExtractSliceOp slice, @Nullable Value init) {
    List<Value> inits =
        new ArrayList<>(
            Tiling.tileable(produced.owner()).inits().stream().map(Use::value).toList());
    if (init != null && !inits.isEmpty()) {
      inits.set(produced.index(), init);
    }
    rewriter.insertBefore(slice).locateAt(produced.owner());
    TiledOp tile =
        Tiling.startingFrom(
            produced.owner(),
            inits,
            copy -> copy.tile(rewriter, copy.tileOf(rewriter, produced.index(), slice.slice())));
    Value value = tile.values().get(produced.index());
    RankedTensorType wanted = Tensor.typeOf(slice.result());
    List<FoldResult> sizes = slice.slice().sizes();
    value = Tensor.castTo(rewriter, wanted.withShape(slice.staticSizes()), value);
    if (wanted.rank() < sizes.size()) {
      value =
          Tensor.extractSlice(
              rewriter,
              wanted,
              value,
              Slice.contiguous(
                  slice.context(),
                  Collections.nCopies(sizes.size(), Indices.constant(rewriter, 0)),
                  sizes));
    }
    rewriter.replaceUses(slice.result(), value);
    return new TiledOp(tile.op(), List.of(value), tile.parts());
  }

  /**
   * Tiles an op, and then computes inside the loops the slices that it takes of its producers, and
   * of theirs. A producer of an init moves inside only if no two iterations update the same
   * elements.
   *
   * @param throughViews whether slices also go through other slices and through reshapes, to reach
   *     the producers behind those
   * @throws MlirException as {@link Tiling} does
   */
  public static Tiling.Tiled tileAndFuse(
      Rewriter rewriter, Operation op, TileOptions options, boolean throughViews) {
    Tiling.Tiled tiled = Tiling.tile(rewriter, op, options);
    List<Operation> producers = new ArrayList<>();
    Deque<Value> parts = new ArrayDeque<>(tiled.tile().parts());
    while (!parts.isEmpty()) {
      if (!(parts.removeFirst().definingOp() instanceof ExtractSliceOp slice)) {
        continue;
      }
      Value moved = throughViews ? SliceMoves.moveUp(rewriter, slice) : null;
      if (moved != null) {
        parts.addFirst(moved);
        continue;
      }
      Use start = startOf(slice.source(), tiled);
      Value produced = start == null ? slice.source() : start.value();
      if (canTile(produced, slice)
          && (start == null || tiled.separated().contains(carriedAs(slice.source(), tiled)))) {
        OpResult result = (OpResult) produced;
        parts.addAll(
            tileFor(rewriter, result, slice, start == null ? null : slice.source()).parts());
        if (start != null) {
          startFromInit(rewriter, start, result);
        }
        producers.add(result.owner());
      }
    }
    producers.forEach(producer -> {
      if (!producer.isErased() && !producer.isUsed()) {
        rewriter.erase(producer);
      }
    });
    return tiled;
  }

  /** Makes a loop start from what the producer of its init started from. */
  static void startFromInit(Rewriter rewriter, Use start, OpResult produced) {
    List<Use> inits = Tiling.tileable(produced.owner()).inits();
    if (!inits.isEmpty()) {
      rewriter.setOperand(start, inits.get(produced.index()).value());
    }
  }

  /** The result of the loops that a value of the innermost one is carried to, or -1. */
  private static int carriedAs(Value value, Tiling.Tiled tiled) {
    Operation innermost = tiled.loops().getLast();
    return value instanceof BlockArgument argument && argument.parentBlock().parentOp() == innermost
        ? argument.index() - argument.parentBlock().argumentCount() + innermost.resultCount()
        : -1;
  }

  /** The operand of the outermost loop that a carried value starts as. */
  private static @Nullable Use startOf(Value value, Tiling.Tiled tiled) {
    Operation outermost = tiled.loops().getFirst();
    int result = carriedAs(value, tiled);
    return result < 0
        ? null
        : outermost.useAt(outermost.operandCount() - outermost.resultCount() + result);
  }
}
