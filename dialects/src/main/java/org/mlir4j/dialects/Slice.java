package org.mlir4j.dialects;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.type.ShapedType;

/** Offsets, sizes and strides, each as {@link MixedValues}. */
public record Slice(List<FoldResult> offsets, List<FoldResult> sizes, List<FoldResult> strides) {
  /** The slice that takes neighbouring elements. */
  public static Slice contiguous(
      Context context, List<FoldResult> offsets, List<FoldResult> sizes) {
    return new Slice(
        offsets, sizes, Collections.nCopies(sizes.size(), MixedValues.index(context, 1)));
  }

  /** The slice of these sizes that {@link #isPrefix}. */
  public static Slice prefix(Context context, List<FoldResult> sizes) {
    return contiguous(
        context, Collections.nCopies(sizes.size(), MixedValues.index(context, 0)), sizes);
  }

  /** Whether it is known to equal another. */
  public boolean isSameAs(Slice other) {
    return MixedValues.same(offsets, other.offsets)
        && MixedValues.same(sizes, other.sizes)
        && MixedValues.same(strides, other.strides);
  }

  /** This slice with constants in place of the values that are known to be valid ones. */
  public Slice constified() {
    return new Slice(
        MixedValues.constifiedIfNonNegative(offsets),
        MixedValues.constifiedIfNonNegative(sizes),
        MixedValues.constified(strides, stride -> stride != 0));
  }

  /** Whether it starts at the origin and takes neighbouring elements. */
  public boolean isPrefix() {
    for (int i = 0; i < offsets.size(); i++) {
      if (!offsets.get(i).isZero() || !strides.get(i).isOne()) {
        return false;
      }
    }
    return true;
  }

  /** Whether it is known to take all of a static shape. */
  public boolean covers(ShapedType type) {
    return type.hasStaticShape()
        && isPrefix()
        && MixedValues.same(sizes, MixedValues.of(type.context(), type.shape(), List.of()));
  }

  /** The first dimension in which its constants reach outside a shape, or -1. */
  public int dimensionOutside(ShapedType type) {
    return dimensionOutside(
        type,
        MixedValues.statics(offsets),
        MixedValues.statics(sizes),
        MixedValues.statics(strides));
  }

  /** As {@link #dimensionOutside(ShapedType)}, for the arrays that store a slice. */
  public static int dimensionOutside(
      ShapedType type, long[] offsets, long[] sizes, long[] strides) {
    for (int i = 0; i < offsets.length; i++) {
      if (type.isDynamic(i) || offsets[i] == ShapedType.DYNAMIC) {
        continue;
      }
      boolean hasLast = sizes[i] > 0 && strides[i] != ShapedType.DYNAMIC;
      long last =
          hasLast
              ? ShapedType.plus(offsets[i], ShapedType.times(sizes[i] - 1, strides[i]))
              : offsets[i];
      long end = sizes[i] == 0 ? type.size(i) : type.size(i) - 1;
      if (offsets[i] > end || last < 0 || last > end) {
        return i;
      }
    }
    return -1;
  }

  /**
   * This slice, with a value for each constant offset that would take it outside a shape. Such a
   * slice may be empty, or never be reached, but no op may state it.
   */
  public Slice statableIn(Builder builder, ShapedType type) {
    int outside = offsets.size() == type.rank() ? dimensionOutside(type) : -1;
    if (outside < 0) {
      return this;
    }
    List<FoldResult> starts = new ArrayList<>(offsets);
    starts.set(outside, MixedValues.value(builder, offsets.get(outside)));
    return new Slice(starts, sizes, strides).statableIn(builder, type);
  }

  /** Adds this slice to a {@link SliceLike} op, whose next operands are its. */
  public OpState addTo(OpState state) {
    return state
        .addOperands(MixedValues.dynamics(offsets))
        .addOperands(MixedValues.dynamics(sizes))
        .addOperands(MixedValues.dynamics(strides))
        .setProperty("static_offsets", MixedValues.statics(offsets))
        .setProperty("static_sizes", MixedValues.statics(sizes))
        .setProperty("static_strides", MixedValues.statics(strides));
  }
}
