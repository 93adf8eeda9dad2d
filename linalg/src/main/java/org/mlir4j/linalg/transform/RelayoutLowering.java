package org.mlir4j.linalg.transform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Reassociation;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.tensor.PadOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.PackOp;
import org.mlir4j.linalg.RelayoutOp;
import org.mlir4j.linalg.Scalars;
import org.mlir4j.linalg.TransposeOp;
import org.mlir4j.linalg.UnPackOp;
import org.mlir4j.rewrite.Rewriter;

/**
 * Spells out packing and unpacking. Both go through the strip-mined form, in which each tile's
 * dimension stands right after the one that counts those tiles.
 */
public final class RelayoutLowering {
  private RelayoutLowering() {}

  /** What a pack became. There is no pad if there is no value to pad with. */
  public record LoweredPack(@Nullable PadOp pad, Value expanded, TransposeOp transpose) {}

  /** What an unpack became. */
  public record LoweredUnpack(Value empty, TransposeOp transpose, Value collapsed, Value slice) {}

  /** pack(x) → transpose(expand_shape(pad(x))) */
  public static LoweredPack lowerPack(Rewriter rewriter, PackOp op) {
    rewriter.insertBefore(op).locateAt(op);
    int[] places = packedPlaces(op);
    Reassociation groups = groups(op);
    RankedTensorType stripMined = stripMined(op, places);
    RankedTensorType whole = stripMined.withShape(groups.collapse(stripMined.shape()));
    List<FoldResult> packedSizes = Linalg.sizes(rewriter, op.dest());
    List<FoldResult> sizes = Arrays.stream(places).mapToObj(packedSizes::get).toList();
    PadOp pad = pad(rewriter, op, groups, sizes, whole);
    Value padded = Tensor.castTo(rewriter, whole, pad == null ? op.source() : pad.result());
    Value expanded =
        groups.size() == places.length
            ? padded
            : Tensor.expandShape(
                rewriter, stripMined, padded, groups, asIn(rewriter, stripMined, sizes));
    long[] permutation =
        AffineMap.permutation(places).inverseWithZeros().results().stream()
            .mapToLong(each -> ((AffineExpr.Dim) each).position())
            .toArray();
    LoweredPack lowered =
        new LoweredPack(
            pad, expanded, Linalg.transpose(rewriter, expanded, op.dest(), permutation));
    rewriter.replace(op, lowered.transpose);
    return lowered;
  }

  /**
   * Whether the packed form is one inner tile, with the dimensions in order, and so only a padded
   * copy.
   */
  public static boolean isOneTile(RelayoutOp op) {
    int rank = op.unpackedType().rank();
    return Arrays.equals(op.innerDimsPos(), LongStream.range(0, rank).toArray())
        && IntStream.range(0, rank).allMatch(i -> op.packedType().size(i) == 1);
  }

  /**
   * pack(x, dest) → insert_slice(pad(x), dest), for {@link #isOneTile one tile}. It returns the
   * pad, if there is a value to pad with.
   */
  public static @Nullable PadOp lowerOneTile(Rewriter rewriter, PackOp op) {
    rewriter.insertBefore(op).locateAt(op);
    int[] places = packedPlaces(op);
    List<FoldResult> packedSizes =
        asIn(rewriter, op.packedType(), Linalg.sizes(rewriter, op.dest()));
    RankedTensorType whole =
        op.packedType().withShape(groups(op).collapse(stripMined(op, places).shape()));
    PadOp pad =
        pad(
            rewriter,
            op,
            groups(op),
            Arrays.stream(places).mapToObj(packedSizes::get).toList(),
            whole);
    rewriter.replace(
        op,
        Tensor.insertSlice(
            rewriter,
            Tensor.castTo(rewriter, whole, pad == null ? op.source() : pad.result()),
            op.dest(),
            Slice.prefix(op.context(), packedSizes)));
    return pad;
  }

  /** unpack(x) → extract_slice(x), for {@link #isOneTile one tile}. It returns the slice. */
  public static Value lowerOneTile(Rewriter rewriter, UnPackOp op) {
    rewriter.insertBefore(op).locateAt(op);
    List<FoldResult> sizes =
        new ArrayList<>(
            Collections.nCopies(op.unpackedType().rank(), MixedValues.index(op.context(), 1)));
    sizes.addAll(asIn(rewriter, op.unpackedType(), Linalg.sizes(rewriter, op.dest())));
    Value slice =
        Tensor.extractSlice(
            rewriter, op.unpackedType(), op.source(), Slice.prefix(op.context(), sizes));
    rewriter.replace(op, slice);
    return slice;
  }

  private static @Nullable PadOp pad(
      Builder builder,
      PackOp op,
      Reassociation groups,
      List<FoldResult> sizes,
      RankedTensorType whole) {
    Type element = whole.elementType();
    if (op.paddingValue() == null
        && !(element instanceof FloatType || element.isSignlessInteger())) {
      return null;
    }
    AffineMap missing =
        AffineMap.of(2, 1, AffineExpr.dim(0).mul(AffineExpr.symbol(0)).sub(AffineExpr.dim(1)));
    List<FoldResult> high = new ArrayList<>();
    for (List<Integer> group : groups.groups()) {
      high.add(
          group.size() == 1
              ? MixedValues.index(op.context(), 0)
              : Affine.composedApply(
                  builder,
                  missing,
                  List.of(
                      sizes.get(group.get(0)),
                      Linalg.size(builder, op.source(), high.size()),
                      sizes.get(group.get(1)))));
    }
    long[] statics = MixedValues.statics(high);
    long[] shape = whole.shape();
    for (int i = 0; i < shape.length; i++) {
      shape[i] =
          whole.isDynamic(i) ? ShapedType.plus(op.unpackedType().size(i), statics[i]) : shape[i];
    }
    Value padding =
        Objects.requireNonNullElseGet(op.paddingValue(), () -> Scalars.zero(builder, element));
    return Pads.atEnd(builder, whole.withShape(shape), op.source(), high, padding, false);
  }

  /** unpack(x, dest) → copy(extract_slice(collapse_shape(transpose(x))), dest) */
  public static LoweredUnpack lowerUnpack(Rewriter rewriter, UnPackOp op) {
    rewriter.insertBefore(op).locateAt(op);
    int[] places = packedPlaces(op);
    Reassociation groups = groups(op);
    RankedTensorType stripMined = stripMined(op, places);
    List<FoldResult> packedSizes =
        asIn(rewriter, op.packedType(), Linalg.sizes(rewriter, op.source()));
    Value empty =
        Tensor.empty(
            rewriter,
            stripMined,
            MixedValues.dynamics(Arrays.stream(places).mapToObj(packedSizes::get).toList()));
    TransposeOp transpose =
        Linalg.transpose(
            rewriter, op.source(), empty, Arrays.stream(places).asLongStream().toArray());
    Value collapsed =
        groups.size() == places.length
            ? transpose.resultAt(0)
            : Tensor.collapseShape(
                rewriter,
                stripMined.withShape(groups.collapse(stripMined.shape())),
                transpose.resultAt(0),
                groups);
    List<FoldResult> sizes = asIn(rewriter, op.unpackedType(), Linalg.sizes(rewriter, op.dest()));
    Value slice =
        Tensor.extractSlice(
            rewriter, op.unpackedType(), collapsed, Slice.prefix(op.context(), sizes));
    rewriter.replace(op, Linalg.copy(rewriter, slice, op.dest()));
    return new LoweredUnpack(empty, transpose, collapsed, slice);
  }

  /** The sizes, with a value wherever the type is dynamic. */
  private static List<FoldResult> asIn(Builder builder, ShapedType type, List<FoldResult> sizes) {
    return IntStream.range(0, sizes.size())
        .mapToObj(i -> type.isDynamic(i) ? MixedValues.value(builder, sizes.get(i)) : sizes.get(i))
        .toList();
  }

  /** For each strip-mined dimension, its position in the packed form. */
  private static int[] packedPlaces(RelayoutOp op) {
    List<Long> outer = Arrays.stream(op.outerOrder()).boxed().toList();
    List<Long> inner = Arrays.stream(op.innerDimsPos()).boxed().toList();
    IntStream.Builder places = IntStream.builder();
    for (long dimension = 0; dimension < outer.size(); dimension++) {
      places.add(outer.indexOf(dimension));
      if (inner.contains(dimension)) {
        places.add(outer.size() + inner.indexOf(dimension));
      }
    }
    return places.build().toArray();
  }

  private static Reassociation groups(RelayoutOp op) {
    return Reassociation.ofLengths(
        IntStream.range(0, op.unpackedType().rank()).map(i -> op.isTiled(i) ? 2 : 1).toArray());
  }

  private static RankedTensorType stripMined(RelayoutOp op, int[] places) {
    return op.packedType()
        .withShape(Arrays.stream(places).mapToLong(op.packedType()::size).toArray());
  }
}
