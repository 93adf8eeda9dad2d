package org.mlir4j.dialects.memref.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.memref.ExtractStridedMetadataOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.memref.ReassociatingOp;
import org.mlir4j.dialects.memref.SubViewOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;

/**
 * A memref taken apart: its buffer, as a memref of rank 0, and its one offset, sizes and strides.
 */
record Descriptor(Value buffer, Slice layout) {
  /** The parts, in the order of {@link ExtractStridedMetadataOp}'s results. */
  List<Value> values(Builder builder) {
    return MixedValues.values(
        builder,
        Stream.of(List.<FoldResult>of(buffer), layout.offsets(), layout.sizes(), layout.strides())
            .flatMap(List::stream)
            .toList());
  }

  /** The parts of a whole buffer with these sizes. */
  static Descriptor ofRowMajor(
      Value memref, MemRefType bufferType, List<FoldResult> sizes, Builder builder) {
    FoldResult[] strides = new FoldResult[sizes.size()];
    for (int i = strides.length - 1; i >= 0; i--) {
      strides[i] = product(builder, sizes.subList(i + 1, strides.length));
    }
    List<FoldResult> origin = List.of(MixedValues.index(builder.context(), 0));
    Value buffer =
        memref.type() == bufferType
            ? memref
            : MemRef.reinterpretCast(
                builder, bufferType, memref, new Slice(origin, List.of(), List.of()));
    return new Descriptor(buffer, new Slice(origin, sizes, List.of(strides)));
  }

  static Descriptor of(SubViewOp view, Builder builder) {
    ExtractStridedMetadataOp source = MemRef.extractStridedMetadata(builder, view.source());
    Slice outer = source.layout();
    Slice slice = view.slice();
    BitSet dropped = view.droppedDimensions();
    List<FoldResult> sizes = new ArrayList<>();
    List<FoldResult> strides = new ArrayList<>();
    List<FoldResult> terms = new ArrayList<>(outer.offsets());
    AffineExpr offset = AffineExpr.symbol(0);
    for (int i = 0; i < slice.sizes().size(); i++) {
      if (!dropped.get(i)) {
        sizes.add(slice.sizes().get(i));
        strides.add(product(builder, List.of(slice.strides().get(i), outer.strides().get(i))));
      }
      offset = offset.add(AffineExpr.symbol(terms.size()).mul(AffineExpr.symbol(terms.size() + 1)));
      terms.add(slice.offsets().get(i));
      terms.add(outer.strides().get(i));
    }
    return new Descriptor(
        source.baseBuffer(), new Slice(List.of(apply(builder, offset, terms)), sizes, strides));
  }

  static Descriptor of(ReassociatingOp view, Builder builder) {
    ExtractStridedMetadataOp source = MemRef.extractStridedMetadata(builder, view.src());
    Slice outer = source.layout();
    Slice layout = new Slice(outer.offsets(), new ArrayList<>(), new ArrayList<>());
    for (int i = 0; i < view.reassociation().size(); i++) {
      if (view.expands()) {
        split(view, i, outer, layout, builder);
      } else {
        merge(view, i, outer, layout, builder);
      }
    }
    while (layout.sizes().size() < view.type().rank()) {
      layout.sizes().add(MixedValues.index(builder.context(), 1));
      layout.strides().add(MixedValues.index(builder.context(), 1));
    }
    return new Descriptor(source.baseBuffer(), layout);
  }

  /** Adds the sizes and strides that one dimension is split into. */
  private static void split(
      ReassociatingOp view, int group, Slice outer, Slice layout, Builder builder) {
    long[] shape = view.reassociation().sizesIn(group, view.type().shape());
    long known =
        Arrays.stream(shape)
            .filter(size -> size != ShapedType.DYNAMIC)
            .reduce(1, ShapedType::times);
    boolean derived =
        known > 0 && Arrays.stream(shape).filter(size -> size == ShapedType.DYNAMIC).count() == 1;
    FoldResult whole = outer.sizes().get(group);
    FoldResult step = outer.strides().get(group);
    // A lone dynamic size follows from the source's, which frees the op's own operand.
    List<FoldResult> sizes = new ArrayList<>();
    for (int i = 0; i < shape.length; i++) {
      sizes.add(
          shape[i] != ShapedType.DYNAMIC
              ? MixedValues.index(builder.context(), shape[i])
              : derived
                  ? apply(builder, AffineExpr.symbol(0).floorDiv(known), List.of(whole))
                  : view.expandedSizes().get(view.reassociation().group(group).get(i)));
    }
    layout.sizes().addAll(sizes);
    for (int i = 0; i < shape.length; i++) {
      List<FoldResult> inner = sizes.subList(i + 1, shape.length);
      if (derived
          && Arrays.stream(shape, i + 1, shape.length)
              .anyMatch(size -> size == ShapedType.DYNAMIC)) {
        long inside =
            Arrays.stream(shape, i + 1, shape.length)
                .filter(size -> size != ShapedType.DYNAMIC)
                .reduce(1, ShapedType::times);
        layout
            .strides()
            .add(
                apply(
                    builder,
                    AffineExpr.symbol(0).mul(inside).floorDiv(known).mul(AffineExpr.symbol(1)),
                    List.of(whole, step)));
      } else {
        layout
            .strides()
            .add(product(builder, Stream.concat(Stream.of(step), inner.stream()).toList()));
      }
    }
  }

  /**
   * Adds the size and the stride that one group is merged into. The stride is that of the last
   * dimension whose size is not 1.
   */
  private static void merge(
      ReassociatingOp view, int group, Slice outer, Slice layout, Builder builder) {
    List<Integer> dimensions = view.reassociation().group(group);
    layout.sizes().add(product(builder, dimensions.stream().map(outer.sizes()::get).toList()));
    long stated = requireNonNull(view.type().strided()).stride(group);
    if (stated != ShapedType.DYNAMIC) {
      layout.strides().add(MixedValues.index(builder.context(), stated));
      return;
    }
    FoldResult stride = null;
    for (int dimension : dimensions) {
      FoldResult own = outer.strides().get(dimension);
      if (stride != null
          && outer.sizes().get(dimension) instanceof Value size
          && !view.sourceType().hasIdentityLayout()) {
        Value isUnit = Arith.cmpi(builder, CmpIPredicate.EQ, size, Arith.constantIndex(builder, 1));
        stride =
            Arith.select(
                builder,
                isUnit,
                MixedValues.value(builder, stride),
                MixedValues.value(builder, own));
      } else if (!outer.sizes().get(dimension).isOne()) {
        stride = own;
      }
    }
    layout.strides().add(stride != null ? stride : outer.strides().get(dimensions.getFirst()));
  }

  private static FoldResult product(Builder builder, List<FoldResult> factors) {
    AffineExpr product = AffineExpr.constant(1);
    for (int i = 0; i < factors.size(); i++) {
      product = product.mul(AffineExpr.symbol(i));
    }
    return apply(builder, product, factors);
  }

  private static FoldResult apply(Builder builder, AffineExpr expr, List<FoldResult> symbols) {
    return Affine.composedApply(builder, AffineMap.of(0, symbols.size(), expr), symbols);
  }
}
