package org.mlir4j.linalg.shape;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;

/** Arithmetic on shapes that are known at compile time. */
final class Extents {
  /** A splat that is longer is not spelled out. */
  private static final int MAX_SPLAT = 1 << 12;

  private Extents() {}

  static RankedTensorType type(Context context, long rank) {
    return RankedTensorType.get(context.index(), rank);
  }

  static DenseElementsAttr attribute(Context context, long... extents) {
    return DenseElementsAttr.ofIntegers(
        type(context, extents.length),
        Arrays.stream(extents)
            .mapToObj(extent -> IntegerAttr.get(context.index(), extent).value())
            .toList());
  }

  static long[] of(DenseElementsAttr dense) {
    return LongStream.range(0, dense.type().elementCount())
        .map(i -> dense.integerAt(i).longValue())
        .toArray();
  }

  /** The extents of a constant. */
  static long @Nullable [] of(Value shape) {
    return shape.constant() instanceof DenseElementsAttr dense
            && !(dense.isSplat() && dense.type().elementCount() > MAX_SPLAT)
        ? of(dense)
        : null;
  }

  /** The extents of a constant, or of the shape of a ranked value, where some may be dynamic. */
  static long @Nullable [] partlyKnown(Value shape) {
    return shape.definingOp() instanceof ShapeOfOp query
            && query.arg().type() instanceof ShapedType type
            && type.hasRank()
        ? type.shape()
        : of(shape);
  }

  /** The length of an extent tensor, or a negative number if the type does not say. */
  static long rankOf(Value shape) {
    return shape.type() instanceof RankedTensorType type ? type.size(0) : ShapedType.DYNAMIC;
  }

  /** The shape that both broadcast to, if they are sure to. */
  static long @Nullable [] broadcast(long @Nullable [] a, long @Nullable [] b) {
    if (a == null || b == null) {
      return null;
    }
    long[] result = (a.length < b.length ? b : a).clone();
    long[] shorter = a.length < b.length ? a : b;
    for (int i = 0; i < shorter.length; i++) {
      int at = result.length - shorter.length + i;
      if (result[at] == 1) {
        result[at] = shorter[i];
      } else if (shorter[i] != 1
          && (shorter[i] != result[at] || shorter[i] == ShapedType.DYNAMIC)) {
        return null;
      }
    }
    return result;
  }

  /** The shape that all broadcast to, if they are sure to. */
  static long @Nullable [] broadcast(
      List<Value> shapes, Function<Value, long @Nullable []> extents) {
    long[] result = {};
    for (int i = 0; result != null && i < shapes.size(); i++) {
      result = broadcast(result, extents.apply(shapes.get(i)));
    }
    return result;
  }

  /** Whether the shapes are equal, if they are all constants. */
  static @Nullable Boolean areEqual(List<Value> shapes) {
    return shapes.stream().anyMatch(shape -> of(shape) == null)
        ? null
        : shapes.stream().allMatch(shape -> Arrays.equals(of(shape), of(shapes.getFirst())));
  }
}
