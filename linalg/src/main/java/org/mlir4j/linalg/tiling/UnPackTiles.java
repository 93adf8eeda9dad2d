package org.mlir4j.linalg.tiling;

import static org.mlir4j.linalg.tiling.Indices.D0;
import static org.mlir4j.linalg.tiling.Indices.D1;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.UnPackOp;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Attach;

/**
 * A tile of an unpack unpacks the inner tiles that it touches. If it may start inside one, it is
 * then cut out of those.
 */
@Attach
record UnPackTiles(UnPackOp op) implements Tileable {
  /**
   * Along one dimension: the inner tiles that are read, their size together, and how much of the
   * first to skip, which is null if the tile starts with it.
   */
  private record Span(
      FoldResult first, FoldResult count, FoldResult unpacked, @Nullable FoldResult skipped) {}

  @Override
  public int loopCount() {
    return op.unpackedType().rank();
  }

  @Override
  public List<FoldResult> ranges(Builder builder) {
    return Linalg.sizes(builder, op.dest());
  }

  @Override
  public List<Use> inits() {
    return List.of(op.useAt(1));
  }

  @Override
  public TiledOp tile(Rewriter rewriter, Tile tile) {
    List<Span> spans =
        IntStream.range(0, loopCount())
            .mapToObj(i ->
                span(
                    rewriter,
                    tile.offsets().get(i),
                    tile.sizes().get(i),
                    PackTiles.innerSize(op, i)))
            .toList();
    FoldResult zero = Indices.constant(rewriter, 0);
    List<FoldResult> offsets = new ArrayList<>();
    List<FoldResult> sizes = new ArrayList<>();
    for (long dimension : op.outerOrder()) {
      offsets.add(spans.get((int) dimension).first);
      sizes.add(spans.get((int) dimension).count);
    }
    for (FoldResult inner : op.tiles()) {
      offsets.add(zero);
      sizes.add(inner);
    }
    Value source =
        Indices.part(rewriter, op.source(), Slice.contiguous(op.context(), offsets, sizes));
    if (spans.stream().allMatch(span -> span.skipped == null)) {
      Value dest = Indices.part(rewriter, op.dest(), tile.slice(op.context()));
      return new TiledOp(Indices.copyOn(rewriter, op, source, dest), List.of(source, dest));
    }
    Operation wider =
        Indices.copyOn(
            rewriter,
            op,
            source,
            Tensor.empty(
                rewriter,
                spans.stream().map(Span::unpacked).toList(),
                op.unpackedType().elementType()));
    Slice wanted =
        Slice.contiguous(
            op.context(),
            spans.stream().map(span -> Objects.requireNonNullElse(span.skipped, zero)).toList(),
            tile.sizes());
    return new TiledOp(
        wider, List.of(Indices.part(rewriter, wider.resultAt(0), wanted)), List.of(source));
  }

  private static Span span(
      Rewriter rewriter, FoldResult offset, FoldResult size, @Nullable FoldResult inner) {
    if (inner == null) {
      return new Span(offset, size, size, null);
    }
    IndexTerms terms = new IndexTerms();
    Long width = inner.constantLong();
    OptionalLong most =
        terms.bounds(size).stream()
            .filter(AffineExpr.Constant.class::isInstance)
            .mapToLong(bound -> ((AffineExpr.Constant) bound).value())
            .min();
    boolean mayBeEmpty = Indices.mayBeIdle(size);
    FoldResult first = Indices.apply(rewriter, D0.floorDiv(D1), offset, inner);
    if (width != null
        && width > 0
        && most.isPresent()
        && most.getAsLong() % width == 0
        && terms.isMultiple(offset, width)) {
      return new Span(
          first,
          most.getAsLong() == width && !mayBeEmpty
              ? Indices.constant(rewriter, 1)
              : Indices.apply(rewriter, D0.ceilDiv(D1), size, inner),
          size,
          null);
    }
    FoldResult skipped = Indices.apply(rewriter, D0.mod(D1), offset, inner);
    FoldResult end = Indices.apply(rewriter, D0.add(D1), offset, size);
    FoldResult last =
        Indices.apply(rewriter, D0.floorDiv(D1), Indices.apply(rewriter, D0.sub(1), end), inner);
    FoldResult count = Indices.apply(rewriter, D0.add(1), Indices.sub(rewriter, last, first));
    if (mayBeEmpty) {
      count = Indices.min(rewriter, count, size);
    }
    Value unpacked =
        rewriter.fold(
            Arith.muli(
                rewriter, MixedValues.value(rewriter, count), MixedValues.value(rewriter, inner)));
    return new Span(first, count, unpacked, skipped);
  }
}
