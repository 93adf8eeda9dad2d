package org.mlir4j.dialects.tensor;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.TensorType;

/** What tensor types know of their sizes. */
final class Shapes {
  private Shapes() {}

  /**
   * Whether both types are ranked and alike, and the first knows each size that the second does.
   */
  static boolean refines(Type exact, Type loose) {
    if (!(exact instanceof RankedTensorType a && loose instanceof RankedTensorType b)
        || a.rank() != b.rank()
        || a.elementType() != b.elementType()
        || a.encoding() != b.encoding()) {
      return false;
    }
    for (int i = 0; i < a.rank(); i++) {
      if (!b.isDynamic(i) && a.size(i) != b.size(i)) {
        return false;
      }
    }
    return true;
  }

  /** The type that knows each size that either does, or null if they contradict each other. */
  static @Nullable TensorType join(TensorType a, TensorType b) {
    if (!a.hasRank() || !b.hasRank()) {
      return a.hasRank() ? a : b;
    }
    return ShapedType.haveCompatibleShapes(List.of(a, b))
        ? (TensorType) a.withShape(filled(a.shape(), b.shape()))
        : null;
  }

  /** A shape, with the sizes of another in place of its dynamic ones. */
  static long[] filled(long[] shape, long[] other) {
    long[] filled = shape.clone();
    for (int i = 0; i < filled.length; i++) {
      if (filled[i] == ShapedType.DYNAMIC) {
        filled[i] = other[i];
      }
    }
    return filled;
  }

  /**
   * The dimensions of size 1 that one shape loses to become another, or null if it cannot. Of
   * neighbouring ones, the first stay.
   */
  static @Nullable BitSet dropped(long[] full, ShapedType reduced) {
    BitSet dropped = new BitSet();
    int next = 0;
    for (int i = 0; i < full.length; i++) {
      if (next < reduced.rank() && full[i] == reduced.size(next)) {
        next++;
      } else if (full[i] == 1) {
        dropped.set(i);
      } else {
        return null;
      }
    }
    return next == reduced.rank() ? dropped : null;
  }

  /** A shape without some dimensions. */
  static long[] without(long[] shape, BitSet dropped) {
    return IntStream.range(0, shape.length)
        .filter(i -> !dropped.get(i))
        .mapToLong(i -> shape[i])
        .toArray();
  }

  /**
   * The row-major position of constant indices in a static shape, or -1 if they are not constants
   * or lie outside.
   */
  static long position(ShapedType type, List<Value> indices) {
    long position = 0;
    for (int i = 0; i < indices.size(); i++) {
      Long index = indices.get(i).constantLong();
      if (index == null || index < 0 || index >= type.size(i)) {
        return -1;
      }
      position = ShapedType.plus(ShapedType.times(position, type.size(i)), index);
    }
    return Math.max(position, -1);
  }

  /** Whether a type has a static shape whose elements can be counted in a long. */
  static boolean isCountable(ShapedType type) {
    return type.hasStaticShape() && count(type) >= 0;
  }

  /** How many elements a static shape has; negative if a long cannot hold the number. */
  static long count(ShapedType type) {
    long count = 1;
    for (int i = 0; i < type.rank(); i++) {
      count = ShapedType.times(count, type.size(i));
    }
    return count;
  }

  /** The constant of a type whose elements are all that of a splat, or null. */
  static @Nullable Attribute resizedSplat(Value source, Type type) {
    return source.constant() instanceof DenseElementsAttr dense
            && dense.isSplat()
            && dense.elementCount() > 0
            && type instanceof RankedTensorType tensor
            && isCountable(tensor)
        ? dense.withType(tensor)
        : null;
  }
}
