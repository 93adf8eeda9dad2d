package org.mlir4j.dialects.vector;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.VectorType;

/** One dimension of a vector type. A scalable one is {@code size * vscale} long. */
public record Extent(long size, boolean scalable) {
  /** The fixed dimension of one element. */
  public static final Extent UNIT = new Extent(1, false);

  /** The dimensions of a type, in a new list. A scalar has none. */
  public static List<Extent> of(Type type) {
    List<Extent> extents = new ArrayList<>();
    for (int i = 0; type instanceof VectorType vector && i < vector.rank(); i++) {
      extents.add(of(vector, i));
    }
    return extents;
  }

  /** One dimension of a type. */
  public static Extent of(VectorType type, int dimension) {
    return new Extent(type.size(dimension), type.isScalable(dimension));
  }

  /** The vector type with these dimensions. */
  public static VectorType vector(Type element, List<Extent> extents) {
    long[] shape = new long[extents.size()];
    BitSet scalable = new BitSet();
    for (int i = 0; i < shape.length; i++) {
      shape[i] = extents.get(i).size;
      scalable.set(i, extents.get(i).scalable);
    }
    return VectorType.get(element, shape, scalable);
  }

  /** As {@link #vector}, but the element itself if there is no dimension. */
  public static Type vectorOrScalar(Type element, List<Extent> extents) {
    return extents.isEmpty() ? element : vector(element, extents);
  }

  /** The dimensions of a type that are not {@link #UNIT}. */
  static List<Extent> withoutUnits(Type type) {
    List<Extent> extents = of(type);
    extents.removeIf(Extent::isUnit);
    return extents;
  }

  /** The one dimension that holds the elements of several. */
  public static Extent product(List<Extent> extents) {
    return extents.stream()
        .reduce(UNIT, (a, b) -> new Extent(a.size * b.size, a.scalable || b.scalable));
  }

  /** Whether it is {@link #UNIT}. */
  public boolean isUnit() {
    return size == 1 && !scalable;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Extent extent && size == extent.size && scalable == extent.scalable;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(scalable ? -size : size);
  }
}
