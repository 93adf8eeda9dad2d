package org.mlir4j.linalg.vectorization;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.ir.type.ShapedType;

/**
 * How an op is vectorized.
 *
 * @param sizes the lanes for each loop of a structured op, for each dimension of the packed side of
 *     a pack or an unpack, of the result of a pad, or of the source of an insertion. The op's own
 *     sizes must not be greater; spare lanes are masked. If it is empty, the op's static sizes are
 *     taken.
 */
public record VectorOptions(List<Extent> sizes, Set<Choice> choices) {
  /** Static sizes, and no choice. */
  public static final VectorOptions DEFAULT = new VectorOptions(List.of(), Set.of());

  /** A departure from the default. */
  public enum Choice {
    /** A {@code tensor.extract} in a body may have any number of indices, not only one. */
    EXTRACT_ANY_RANK,
    /** Each dynamic size is promised to equal its number of lanes, so it needs no mask. */
    EXACT_SIZES,
    /** A contraction becomes a {@code vector.contract} at once. */
    CONTRACT,
    /** A depthwise convolution treats width and channels as one dimension. */
    FLATTEN_DEPTHWISE
  }

  /** Copies both. */
  public VectorOptions {
    sizes = List.copyOf(sizes);
    choices = Set.copyOf(choices);
  }

  /** These fixed sizes, and no choice. */
  public static VectorOptions ofSizes(long... sizes) {
    return new VectorOptions(fixed(sizes), Set.of());
  }

  /** The same with a choice made or not. */
  public VectorOptions with(Choice choice, boolean made) {
    return new VectorOptions(
        sizes,
        Arrays.stream(Choice.values())
            .filter(each -> each == choice ? made : has(each))
            .collect(Collectors.toSet()));
  }

  /** Whether the choice is made. */
  public boolean has(Choice choice) {
    return choices.contains(choice);
  }

  /** The lanes for a box of this shape. */
  public List<Extent> lanesFor(long[] shape) {
    return sizes.isEmpty() ? fixed(shape) : sizes;
  }

  /** Why no vector holds a box of this shape, or null. */
  public @Nullable String misfit(long[] shape) {
    if (!sizes.isEmpty() && sizes.size() != shape.length) {
      return "it needs " + shape.length + " vector size(s), not " + sizes.size();
    }
    List<Extent> lanes = lanesFor(shape);
    long total = 1;
    for (int i = 0; i < shape.length; i++) {
      long size = lanes.get(i).size();
      if (size == ShapedType.DYNAMIC) {
        return "it has a dynamic size, and no vector sizes are given";
      }
      if (size <= 0) {
        return "a vector cannot have a size of " + size;
      }
      if (shape[i] != ShapedType.DYNAMIC && shape[i] > size) {
        return "the vector size " + size + " is less than its size " + shape[i];
      }
      if (size > Long.MAX_VALUE / total) {
        return "the number of lanes does not fit 64 bits";
      }
      total *= size;
    }
    return null;
  }

  static List<Extent> fixed(long... sizes) {
    return Arrays.stream(sizes).mapToObj(size -> new Extent(size, false)).toList();
  }
}
