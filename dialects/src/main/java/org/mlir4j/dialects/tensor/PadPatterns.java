package org.mlir4j.dialects.tensor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;

/** The canonicalizations of {@link PadOp}. */
final class PadPatterns {
  private PadPatterns() {}

  private static boolean isNone(List<FoldResult> padding) {
    return padding.stream().allMatch(FoldResult::isZero);
  }

  /** pad(x, 0, 0) → cast(x) */
  @Canonicalize
  static @Nullable Value dropZero(PadOp pad, Rewriter rewriter) {
    return !pad.nofold()
            && isNone(pad.lowPadding())
            && isNone(pad.highPadding())
            && CastOp.isValid(Tensor.typeOf(pad.source()), Tensor.typeOf(pad.result()))
        ? Tensor.cast(rewriter, pad.result().type(), pad.source())
        : null;
  }

  /** pad(cast(x)) → cast(pad(x)) */
  @Canonicalize
  static @Nullable Value skipCast(PadOp pad, Rewriter rewriter) {
    Value exact = CastOp.skip(pad.source());
    return exact == pad.source()
        ? null
        : rebuild(rewriter, pad, pad.result().type(), exact, pad.lowPadding(), pad.highPadding());
  }

  /** cast(pad(x)) : tensor<c> → pad(x) : tensor<c>, if nothing else uses the pad */
  @Canonicalize
  static boolean absorbCast(PadOp pad, Rewriter rewriter) {
    if (!pad.result().hasOneUse()
        || !(pad.result().users().getFirst() instanceof CastOp cast)
        || !cast.onlyLearns()) {
      return false;
    }
    Value exact =
        rebuild(
            rewriter, pad, cast.dest().type(), pad.source(), pad.lowPadding(), pad.highPadding());
    return rewriter.replaceIfPresent(cast, exact) && rewriter.erase(pad);
  }

  /**
   * pad(slice(pad(slice(x)))) → pad(slice(x)), if each dimension is sliced and padded at most once,
   * at its end, with one constant
   */
  @Canonicalize
  static @Nullable Value mergeOrthogonal(PadOp second, Rewriter rewriter) {
    if (!(second.source().definingOp() instanceof ExtractSliceOp secondCut)
        || !(secondCut.source().definingOp() instanceof PadOp first)
        || first.nofold()
        || !(first.source().definingOp() instanceof ExtractSliceOp firstCut)
        || !padsEndOf(first, firstCut)
        || !padsEndOf(second, secondCut)
        || !(first.uniformElement() instanceof Attribute)
        || !addSameElement(first, second)) {
      return null;
    }
    Slice early = firstCut.slice();
    Slice late = secondCut.slice();
    List<FoldResult> high = second.highPadding();
    List<FoldResult> earlyHigh = first.highPadding();
    List<FoldResult> offsets = new ArrayList<>(late.offsets());
    List<FoldResult> sizes = new ArrayList<>(late.sizes());
    RankedTensorType between = Tensor.typeOf(first.result());
    for (int i = 0; i < sizes.size(); i++) {
      boolean padded = !earlyHigh.get(i).isZero();
      if (padded) {
        if (!high.get(i).isZero()
            || !offsets.get(i).isZero()
            || between.isDynamic(i)
            || secondCut.staticSizes()[i] != between.size(i)) {
          return null;
        }
        sizes.set(i, early.sizes().get(i));
        high.set(i, earlyHigh.get(i));
      }
      if (offsets.get(i).isZero() && (high.get(i).isZero() || padded)) {
        offsets.set(i, early.offsets().get(i));
      } else if (!early.offsets().get(i).isZero()) {
        return null;
      }
    }
    Slice merged = new Slice(offsets, sizes, late.strides());
    RankedTensorType type = Tensor.typeOf(secondCut.result()).withShape(MixedValues.statics(sizes));
    if (merged.dimensionOutside(Tensor.typeOf(firstCut.source())) >= 0
        || typeFor(second.result().type(), type, second.lowPadding(), high) == null) {
      return null;
    }
    return rebuild(
        rewriter,
        second,
        second.result().type(),
        Tensor.extractSlice(rewriter, type, firstCut.source(), merged),
        second.lowPadding(),
        high);
  }

  private static boolean padsEndOf(PadOp pad, ExtractSliceOp cut) {
    return Slices.dropped(cut, cut.result()).isEmpty()
        && cut.hasUnitStrides()
        && isNone(pad.lowPadding())
        && !MixedValues.anyNegative(pad.highPadding());
  }

  private static boolean addSameElement(PadOp a, PadOp b) {
    return a.uniformElement() != null && a.uniformElement() == b.uniformElement();
  }

  /**
   * pad(x, constant operands) → cast(pad(x, static entries)), if the result's shape gains a size
   */
  @Canonicalize
  static @Nullable Value foldConstants(PadOp pad, Rewriter rewriter) {
    List<FoldResult> low = MixedValues.constified(pad.lowPadding());
    List<FoldResult> high = MixedValues.constified(pad.highPadding());
    RankedTensorType exact = typeFor(pad.result().type(), Tensor.typeOf(pad.source()), low, high);
    return exact == pad.result().type()
        ? null
        : rebuild(rewriter, pad, pad.result().type(), pad.source(), low, high);
  }

  /** pad(pad(x, a, b), c, d) → pad(x, a + c, b + d), if both add one element */
  @Canonicalize
  static @Nullable Value mergeConsecutive(PadOp second, Rewriter rewriter) {
    if (second.nofold()
        || !(second.source().definingOp() instanceof PadOp first)
        || first == second
        || first.nofold()
        || !addSameElement(first, second)
        || MixedValues.anyNegative(first.lowPadding())
        || MixedValues.anyNegative(first.highPadding())) {
      return null;
    }
    if (!agreesWithConstants(first, second)) {
      return null;
    }
    List<FoldResult> high = sums(rewriter, second.highPadding(), first.highPadding());
    List<FoldResult> low = sums(rewriter, second.lowPadding(), first.lowPadding());
    return rebuild(rewriter, second, second.result().type(), first.source(), low, high);
  }

  private static boolean agreesWithConstants(PadOp first, PadOp second) {
    RankedTensorType between = knownType(first, Tensor.typeOf(first.source()));
    return between != null && knownType(second, between) != null;
  }

  private static @Nullable RankedTensorType knownType(PadOp pad, RankedTensorType source) {
    return typeFor(
        pad.result().type(),
        source,
        MixedValues.constified(pad.lowPadding()),
        MixedValues.constified(pad.highPadding()));
  }

  private static List<FoldResult> sums(Builder builder, List<FoldResult> a, List<FoldResult> b) {
    AffineMap sum = AffineMap.of(2, 0, AffineExpr.dim(0).add(AffineExpr.dim(1)));
    return IntStream.range(0, a.size())
        .mapToObj(i -> Affine.composedApply(builder, sum, List.of(a.get(i), b.get(i))))
        .toList();
  }

  /**
   * A result type with the sizes that a source and its padding add, or null if they contradict it.
   */
  private static @Nullable RankedTensorType typeFor(
      Type declared, RankedTensorType source, List<FoldResult> low, List<FoldResult> high) {
    long[] shape = PadOp.paddedShape(source, MixedValues.statics(low), MixedValues.statics(high));
    RankedTensorType type = (RankedTensorType) declared;
    return Arrays.stream(shape).anyMatch(size -> size < 0 && size != ShapedType.DYNAMIC)
            || PadOp.overflowingDimension(
                    source, MixedValues.statics(low), MixedValues.statics(high))
                >= 0
        ? null
        : (RankedTensorType) Shapes.join(type, type.withShape(shape));
  }

  /**
   * A value of a type, from a new op that takes the block and the attributes of an old one; or null
   * if the sizes contradict the type.
   */
  private static @Nullable Value rebuild(
      Rewriter rewriter,
      PadOp old,
      Type type,
      Value source,
      List<FoldResult> low,
      List<FoldResult> high) {
    RankedTensorType exact = typeFor(type, Tensor.typeOf(source), low, high);
    if (exact == null) {
      return null;
    }
    PadOp pad = (PadOp) old.copyWith(old.allOperands(), List.of(exact));
    pad.setPadded(source, low, high);
    rewriter.moveRegion(old.region(), rewriter.insert(pad).region());
    return Tensor.castTo(rewriter, type, pad.result());
  }
}
