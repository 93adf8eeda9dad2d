package org.mlir4j.gpu;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;

/** A value for each axis. */
public record Dim3(Value x, Value y, Value z) {
  /** The first three values of a list. */
  public static Dim3 of(List<? extends Value> values) {
    return new Dim3(values.get(0), values.get(1), values.get(2));
  }

  /** Builds up to three sizes as constants; the missing ones are 1. */
  public static Dim3 constants(Builder builder, long... sizes) {
    return of(
        IntStream.range(0, 3)
            .mapToObj(i ->
                Arith.constant(
                    builder,
                    IntegerAttr.get(builder.context().index(), i < sizes.length ? sizes[i] : 1)))
            .toList());
  }

  /** The value of one axis. */
  public Value get(Dimension axis) {
    return switch (axis) {
      case X -> x;
      case Y -> y;
      case Z -> z;
    };
  }

  /** x, y and z. */
  public List<Value> values() {
    return List.of(x, y, z);
  }

  /** The three sizes, if all are constants that fit 32 unsigned bits. */
  public int @Nullable [] known() {
    int[] known = new int[3];
    for (Dimension axis : Dimension.values()) {
      if (!(get(axis).constant() instanceof IntegerAttr size)
          || size.longValue() >>> Integer.SIZE != 0) {
        return null;
      }
      known[axis.index()] = (int) size.longValue();
    }
    return known;
  }
}
