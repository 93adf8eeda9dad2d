package org.mlir4j.linalg.tiling;

import static java.util.Objects.requireNonNull;
import static org.mlir4j.linalg.tiling.Indices.D0;
import static org.mlir4j.linalg.tiling.Indices.D1;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.tensor.CastOp;
import org.mlir4j.dialects.tensor.CollapseShapeOp;
import org.mlir4j.dialects.tensor.ExpandShapeOp;
import org.mlir4j.dialects.tensor.ExtractSliceOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.rewrite.Rewriter;

/** Moves a slice above the op that gives its source, if that only picks or regroups elements. */
final class SliceMoves {
  private SliceMoves() {}

  /**
   * Replaces a slice of neighbouring elements, and returns the slice that is now taken first, or
   * null if nothing changed.
   */
  static @Nullable Value moveUp(Rewriter rewriter, ExtractSliceOp op) {
    Slice slice = op.slice();
    if (!keepsLayout(op)) {
      return null;
    }
    rewriter.insertBefore(op).locateAt(op);
    Operation above = op.source().definingOp();
    Value moved =
        switch (above) {
          case ExtractSliceOp outer when keepsLayout(outer) -> ofSlice(rewriter, op, slice, outer);
          case CastOp cast
              when cast.operandAt(0).type() instanceof RankedTensorType type
                  && slice.dimensionOutside(type) < 0 ->
              replace(rewriter, op, Indices.part(rewriter, cast.operandAt(0), slice), part -> part);
          case ExpandShapeOp expand -> ofExpansion(rewriter, op, slice, expand);
          case CollapseShapeOp collapse -> ofCollapse(rewriter, op, slice, collapse);
          case null, default -> null;
        };
    if (moved != null && !requireNonNull(above).isUsed()) {
      rewriter.erase(above);
    }
    return moved;
  }

  private static boolean keepsLayout(ExtractSliceOp op) {
    return op.slice().strides().stream().allMatch(FoldResult::isOne)
        && Tensor.typeOf(op.result()).rank() == op.staticSizes().length;
  }

  private static Value replace(
      Rewriter rewriter, ExtractSliceOp op, Value part, UnaryOperator<Value> reshape) {
    rewriter.replace(op, Tensor.castTo(rewriter, op.result().type(), reshape.apply(part)));
    return part;
  }

  /** slice(slice(x)) → slice(x) */
  private static Value ofSlice(
      Rewriter rewriter, ExtractSliceOp op, Slice slice, ExtractSliceOp outer) {
    List<FoldResult> offsets =
        IntStream.range(0, slice.sizes().size())
            .mapToObj(i ->
                Indices.apply(
                    rewriter,
                    Indices.S0.add(Indices.S1),
                    slice.offsets().get(i),
                    outer.slice().offsets().get(i)))
            .toList();
    return replace(
        rewriter,
        op,
        Indices.part(
            rewriter, outer.source(), Slice.contiguous(op.context(), offsets, slice.sizes())),
        part -> part);
  }

  /**
   * slice(expand_shape(x)) → expand_shape(slice(x)), if in each group sizes of 1 come first, and
   * whole dimensions follow the next
   */
  private static @Nullable Value ofExpansion(
      Rewriter rewriter, ExtractSliceOp op, Slice slice, ExpandShapeOp expand) {
    List<FoldResult> whole = expand.expandedSizes();
    IndexTerms terms = new IndexTerms();
    for (List<Integer> group : expand.reassociation().groups()) {
      if (!group.stream()
          .dropWhile(i -> slice.sizes().get(i).isOne())
          .skip(1)
          .allMatch(i ->
              slice.offsets().get(i).isZero()
                  && terms.same(terms.of(slice.sizes().get(i)), terms.of(whole.get(i))))) {
        return null;
      }
    }
    List<FoldResult> offsets = new ArrayList<>();
    List<FoldResult> sizes = new ArrayList<>();
    for (List<Integer> group : expand.reassociation().groups()) {
      offsets.add(
          Affine.linearize(
              rewriter,
              MixedValues.values(rewriter, group.stream().map(slice.offsets()::get).toList()),
              group.stream().map(whole::get).toList(),
              true));
      sizes.add(
          group.stream()
              .map(slice.sizes()::get)
              .reduce((a, b) -> Indices.apply(rewriter, D0.mul(D1), a, b))
              .orElseThrow());
    }
    return replace(
        rewriter,
        op,
        Indices.part(rewriter, expand.src(), Slice.contiguous(op.context(), offsets, sizes)),
        part ->
            Tensor.expandShape(
                rewriter, op.result().type(), part, expand.reassociation(), slice.sizes()));
  }

  /** slice(collapse_shape(x)) → collapse_shape(slice(x)), if in each group the slice is a box */
  private static @Nullable Value ofCollapse(
      Rewriter rewriter, ExtractSliceOp op, Slice slice, CollapseShapeOp collapse) {
    RankedTensorType source = Tensor.typeOf(collapse.src());
    List<FoldResult> offsets =
        new ArrayList<>(Collections.nCopies(source.rank(), Indices.constant(rewriter, 0)));
    List<FoldResult> sizes =
        new ArrayList<>(Collections.nCopies(source.rank(), Indices.constant(rewriter, 1)));
    for (int g = 0; g < slice.sizes().size(); g++) {
      List<Integer> wide =
          collapse.reassociation().group(g).stream().filter(i -> source.size(i) != 1).toList();
      if (wide.size() <= 1) {
        int dimension =
            wide.isEmpty() ? collapse.reassociation().group(g).getLast() : wide.getFirst();
        offsets.set(dimension, slice.offsets().get(g));
        sizes.set(dimension, slice.sizes().get(g));
        continue;
      }
      Long start = slice.offsets().get(g).constantLong();
      Long length = slice.sizes().get(g).constantLong();
      if (start == null || length == null || length == 0) {
        return null;
      }
      long offset = start;
      long size = length;
      for (int dimension : wide.reversed()) {
        long extent = source.size(dimension);
        if (extent <= 0
            || (offset % extent + size > extent && (offset % extent != 0 || size % extent != 0))) {
          return null;
        }
        offsets.set(dimension, Indices.constant(rewriter, offset % extent));
        sizes.set(dimension, Indices.constant(rewriter, Math.min(size, extent)));
        offset /= extent;
        size = Math.max(1, size / extent);
      }
    }
    return replace(
        rewriter,
        op,
        Indices.part(rewriter, collapse.src(), Slice.contiguous(op.context(), offsets, sizes)),
        part ->
            Tensor.collapseShape(
                rewriter,
                source.withShape(collapse.reassociation().collapse(Tensor.typeOf(part).shape())),
                part,
                collapse.reassociation()));
  }
}
