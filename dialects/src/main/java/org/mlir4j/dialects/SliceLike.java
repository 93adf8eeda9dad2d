package org.mlir4j.dialects;

import org.mlir4j.ir.Context;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.trait.Trait;
import org.mlir4j.ir.type.ShapedType;

/**
 * The op has a {@link Slice}, whose arrays are {@code static_offsets}, {@code static_sizes} and
 * {@code static_strides}.
 */
public interface SliceLike extends Trait {
  /** The offsets that are values. */
  OperandRange offsets();

  /** The sizes that are values. */
  OperandRange sizes();

  /** The strides that are values. */
  OperandRange strides();

  /** The array of the offsets. */
  long[] staticOffsets();

  /** The array of the sizes. */
  long[] staticSizes();

  /** The array of the strides. */
  long[] staticStrides();

  /** The offsets, sizes and strides. */
  default Slice slice() {
    Context context = op().context();
    return new Slice(
        MixedValues.of(context, staticOffsets(), offsets()),
        MixedValues.of(context, staticSizes(), sizes()),
        MixedValues.of(context, staticStrides(), strides()));
  }

  /** Whether each stride is known to be 1. */
  default boolean hasUnitStrides() {
    long[] strides = staticStrides();
    for (int i = 0, next = 0; i < strides.length; i++) {
      if (strides[i] == ShapedType.DYNAMIC ? !strides().get(next++).isOne() : strides[i] != 1) {
        return false;
      }
    }
    return true;
  }

  /**
   * Throws unless there are this many offsets, and as many sizes and strides as the rank, and no
   * offset or size is negative.
   */
  default void verifySlice(int offsetCount, int rank) {
    MixedValues.verify(op(), "offsets", offsetCount, staticOffsets(), offsets());
    MixedValues.verify(op(), "sizes", rank, staticSizes(), sizes());
    MixedValues.verify(op(), "strides", rank, staticStrides(), strides());
    verifyNotNegative("an offset", staticOffsets());
    verifyNotNegative("a size", staticSizes());
  }

  /** Throws if the static entries reach outside a shape. */
  default void verifyInside(ShapedType type) {
    int outside = Slice.dimensionOutside(type, staticOffsets(), staticSizes(), staticStrides());
    if (outside >= 0) {
      throw op().error("the slice reaches outside dimension %s of %s", outside, type);
    }
  }

  private void verifyNotNegative(String what, long[] statics) {
    for (long each : statics) {
      if (each < 0 && each != ShapedType.DYNAMIC) {
        throw op().error("%s cannot be negative, as %s is", what, each);
      }
    }
  }
}
