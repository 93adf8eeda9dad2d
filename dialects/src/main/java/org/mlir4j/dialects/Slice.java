package org.mlir4j.dialects;

import java.util.Collections;
import java.util.List;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.ShapedType;

/** Offsets, sizes and strides, each as {@link MixedValues}. */
public record Slice(List<FoldResult> offsets, List<FoldResult> sizes, List<FoldResult> strides) {
  /** The slice that takes neighbouring elements. */
  public static Slice contiguous(
      Context context, List<FoldResult> offsets, List<FoldResult> sizes) {
    return new Slice(
        offsets, sizes, Collections.nCopies(sizes.size(), MixedValues.index(context, 1)));
  }

  /** This slice with constants in place of the values that are known to be valid ones. */
  public Slice constified() {
    return new Slice(
        MixedValues.constified(offsets, offset -> offset >= 0),
        MixedValues.constified(sizes, size -> size >= 0),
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
    for (int i = 0; i < offsets.size(); i++) {
      if (type.isDynamic(i) || !(offsets.get(i) instanceof IntegerAttr offset)) {
        continue;
      }
      long first = offset.longValue();
      boolean empty = sizes.get(i) instanceof IntegerAttr size && size.isZero();
      if (first > type.size(i) || (first == type.size(i) && !empty)) {
        return i;
      }
      if (!empty
          && sizes.get(i) instanceof IntegerAttr size
          && strides.get(i) instanceof IntegerAttr stride) {
        long last =
            ShapedType.plus(first, ShapedType.times(size.longValue() - 1, stride.longValue()));
        if (last < 0 || last >= type.size(i)) {
          return i;
        }
      }
    }
    return -1;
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
