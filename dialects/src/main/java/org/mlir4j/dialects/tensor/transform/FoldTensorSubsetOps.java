package org.mlir4j.dialects.tensor.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.PatternPass;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.SliceLike;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.tensor.ExtractSliceOp;
import org.mlir4j.dialects.tensor.InsertSliceOp;
import org.mlir4j.dialects.tensor.ParallelInsertSliceOp;
import org.mlir4j.dialects.tensor.SliceInsertionOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.dialects.vector.TransferOp;
import org.mlir4j.dialects.vector.TransferReadOp;
import org.mlir4j.dialects.vector.TransferWriteOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Remaining;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.PassDef;

/** Merges slices into the transfers and slices next to them. */
@PassDef("fold-tensor-subset-ops")
public record FoldTensorSubsetOps() implements PatternPass {
  private static final AffineMap SUM =
      AffineMap.of(0, 2, AffineExpr.symbol(0).add(AffineExpr.symbol(1)));

  @Override
  public PatternSet buildPatterns() {
    return patterns();
  }

  /** The patterns of this pass. */
  public static PatternSet patterns() {
    return transferPatterns()
        .add("insert-directly", SliceInsertionOp.class, FoldTensorSubsetOps::insertDirectly);
  }

  /** Those of the patterns that merge a slice into a transfer. */
  public static PatternSet transferPatterns() {
    return new PatternSet()
        .add("read-through-slice", TransferReadOp.class, FoldTensorSubsetOps::readThroughSlice)
        .add("write-through-slice", InsertSliceOp.class, FoldTensorSubsetOps::writeThroughSlice);
  }

  /** read(extract_slice(x, o), i) → read(x, o + i) */
  private static boolean readThroughSlice(TransferReadOp read, Rewriter rewriter) {
    if (!(read.base().definingOp() instanceof ExtractSliceOp part && canRebase(read, part))) {
      return false;
    }
    rewriter.insertBefore(read.maskRoot());
    List<Value> indices =
        MixedValues.values(
            rewriter, inWhole(rewriter, part.slice(), part.droppedDimensions(), read.indices()));
    AffineMap map = onWhole(read.permutationMap(), part.droppedDimensions());
    return rewriter.modify(
        read,
        () -> {
          read.baseUse().set(part.source());
          read.indices().assign(indices);
          read.setPermutationMap(map);
        });
  }

  /** insert_slice(write(v, p), x, o) → write(v, x, o), if v covers p */
  private static boolean writeThroughSlice(InsertSliceOp insert, Rewriter rewriter) {
    if (!(insert.source().definingOp() instanceof TransferWriteOp write
        && canRebase(write, insert)
        && write
            .footprint()
            .equals(
                Arrays.stream(write.baseType().shape())
                    .mapToObj(size -> new Extent(size, false))
                    .toList()))) {
      return false;
    }
    List<Value> indices =
        MixedValues.values(
            rewriter,
            inWhole(rewriter, insert.slice(), insert.droppedDimensions(), write.indices()));
    return rewriter.replace(
        insert,
        Vector.transferWrite(
            rewriter,
            write.vector(),
            insert.dest(),
            indices,
            onWhole(write.permutationMap(), insert.droppedDimensions()),
            write.inBounds()));
  }

  /** insert_slice(insert_slice(q, p), x) → insert_slice(q, x), if q covers p */
  private static boolean insertDirectly(SliceInsertionOp outer, Rewriter rewriter) {
    if (!(outer.source().definingOp() instanceof InsertSliceOp inner
        && inner.hasUnitStrides()
        && outer.hasUnitStrides())) {
      return false;
    }
    BitSet dropped = outer.droppedDimensions();
    Slice place = outer.slice();
    Slice part = inner.slice();
    if (!MixedValues.same(part.sizes(), Remaining.of(place.sizes(), dropped))) {
      return false;
    }
    rewriter.insertBefore(
        outer instanceof ParallelInsertSliceOp ? requireNonNull(outer.parentOp()) : outer);
    Slice slice =
        Slice.contiguous(
            outer.context(), inWhole(rewriter, place, dropped, part.offsets()), place.sizes());
    rewriter.insertBefore(outer);
    if (outer instanceof InsertSliceOp) {
      return rewriter.replace(
          outer, Tensor.insertSlice(rewriter, inner.source(), outer.dest(), slice));
    }
    Tensor.parallelInsertSlice(rewriter, inner.source(), outer.dest(), slice);
    return rewriter.erase(outer);
  }

  private static boolean canRebase(TransferOp transfer, SliceLike part) {
    return transfer.mask() == null && !transfer.mayBeOutOfBounds() && part.hasUnitStrides();
  }

  /** Where a position in a contiguous slice lies in the whole tensor. */
  private static List<FoldResult> inWhole(
      Builder builder, Slice slice, BitSet dropped, List<? extends FoldResult> position) {
    List<FoldResult> whole = new ArrayList<>(slice.offsets());
    for (int i = 0, at = dropped.nextClearBit(0);
        i < position.size();
        i++, at = dropped.nextClearBit(at + 1)) {
      whole.set(at, Affine.composedApply(builder, SUM, List.of(whole.get(at), position.get(i))));
    }
    return whole;
  }

  private static AffineMap onWhole(AffineMap map, BitSet dropped) {
    int rank = map.dimCount() + dropped.cardinality();
    return map.compose(
        AffineMap.projection(
            rank, IntStream.range(0, rank).filter(i -> !dropped.get(i)).toArray()));
  }
}
