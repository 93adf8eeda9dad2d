package org.mlir4j.runtime;

import java.lang.foreign.MemorySegment;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A Java array seen as an array of several dimensions, for passing to and from compiled code. It
 * shares the Java array, and so do its transposes and slices.
 *
 * {@snippet :
 * NdArray matrix = NdArray.of(new float[] {1, 2, 3, 4, 5, 6}, 2, 3);
 * float[] firstColumn = (float[]) matrix.slice(1, 0, 1).toArray();
 * }
 *
 * <p>An element that is a complex number or a vector takes a cell for each of its numbers. They
 * form a last dimension.
 */
public final class NdArray {
  private static final List<Class<?>> ARRAYS =
      List.of(
          float[].class, double[].class, int[].class, long[].class, short[].class, byte[].class);

  private final Object data;
  private final int offset;
  private final int[] shape;
  private final int[] strides;

  NdArray(Object data, int offset, int[] shape, int[] strides) {
    this.data = data;
    this.offset = offset;
    this.shape = shape;
    this.strides = strides;
  }

  /**
   * All of an array of numbers, in row-major order.
   *
   * @throws IllegalArgumentException if it is no such array, or does not have as many cells as the
   *     shape
   */
  public static NdArray of(Object array, int... shape) {
    if (!ARRAYS.contains(array.getClass())) {
      throw new IllegalArgumentException(
          array.getClass().getSimpleName() + " is not an array of numbers");
    }
    if (Arrays.stream(shape).anyMatch(size -> size < 0) || count(shape) != Array.getLength(array)) {
      throw new IllegalArgumentException(
          "an array of length "
              + Array.getLength(array)
              + " cannot have the shape "
              + Arrays.toString(shape));
    }
    return new NdArray(array, 0, shape.clone(), Buffer.rowMajor(shape));
  }

  private static long count(int[] shape) {
    long count = 1;
    for (int size : shape) {
      count = Math.min(count * size, 1L << Integer.SIZE);
    }
    return count;
  }

  /** The Java array. */
  public Object data() {
    return data;
  }

  /** The cell at which all indices are 0. */
  public int offset() {
    return offset;
  }

  /** The number of dimensions. */
  public int rank() {
    return shape.length;
  }

  /** The size of each dimension. */
  public int[] shape() {
    return shape.clone();
  }

  /** The size of one dimension. */
  public int size(int dimension) {
    return shape[dimension];
  }

  /** How many cells lie between neighbours in a dimension. */
  public int stride(int dimension) {
    return strides[dimension];
  }

  /** Where in {@link #data()} the number at these indices is. */
  public int cell(int... indices) {
    if (indices.length != rank()) {
      throw new IllegalArgumentException(indices.length + " indices for " + rank() + " dimensions");
    }
    int cell = offset;
    for (int d = 0; d < indices.length; d++) {
      cell += Objects.checkIndex(indices[d], shape[d]) * strides[d];
    }
    return cell;
  }

  /** The same cells with the dimensions in another order: the first is the one named first. */
  public NdArray transpose(int... order) {
    if (!Arrays.equals(
        Arrays.stream(order).sorted().toArray(), IntStream.range(0, rank()).toArray())) {
      throw new IllegalArgumentException(
          Arrays.toString(order) + " is not an order of " + rank() + " dimensions");
    }
    return new NdArray(
        data,
        offset,
        Arrays.stream(order).map(this::size).toArray(),
        Arrays.stream(order).map(this::stride).toArray());
  }

  /** The cells whose index in one dimension is at least {@code from} and below {@code to}. */
  public NdArray slice(int dimension, int from, int to) {
    int[] smaller = shape();
    smaller[dimension] = to - Objects.checkFromToIndex(from, to, shape[dimension]);
    return new NdArray(data, offset + from * strides[dimension], smaller, strides);
  }

  /**
   * The numbers in row-major order: {@link #data()} itself if it holds just those, and otherwise a
   * copy.
   */
  public Object toArray() {
    if (offset == 0
        && count(shape) == Array.getLength(data)
        && Arrays.equals(strides, Buffer.rowMajor(shape))) {
      return data;
    }
    return copy().data;
  }

  /** The same numbers in a new array, in row-major order. */
  public NdArray copy() {
    NdArray copy =
        of(Array.newInstance(data.getClass().getComponentType(), Checks.fit(count(shape))), shape);
    copyTo(copy);
    return copy;
  }

  /** The memref whose elements are so many numbers each; null if those do not lie together. */
  @Nullable Buffer asBuffer(int lanes) {
    if (lanes == 1) {
      return Buffer.of(data, 0, 1, offset, shape, strides);
    }
    int last = rank() - 1;
    return (strides[last] == 1
            && offset % lanes == 0
            && Arrays.stream(strides, 0, last).allMatch(stride -> stride % lanes == 0))
        ? Buffer.of(
            data,
            0,
            lanes,
            offset / lanes,
            Arrays.copyOf(shape, last),
            Arrays.stream(strides, 0, last).map(stride -> stride / lanes).toArray())
        : null;
  }

  void copyTo(NdArray target) {
    Buffer.of(data, 0, 1, offset, shape, strides)
        .copyTo(Buffer.of(target.data, 0, 1, target.offset, target.shape, target.strides));
  }

  /** The memory from the first cell to the last. */
  MemorySegment extent() {
    int first = offset;
    int last = offset;
    for (int d = 0; d < rank(); d++) {
      first += Math.min(0, (shape[d] - 1) * strides[d]);
      last += Math.max(0, (shape[d] - 1) * strides[d]);
    }
    MemorySegment all = Bytes.segmentOf(data);
    long cell = count(shape) == 0 ? 0 : all.byteSize() / Array.getLength(data);
    return all.asSlice(first * cell, (last + 1 - first) * cell);
  }

  /** The numbers in nested brackets. */
  @Override
  public String toString() {
    return text(0, offset);
  }

  private String text(int dimension, int start) {
    return dimension == rank()
        ? String.valueOf(Array.get(data, start))
        : IntStream.range(0, shape[dimension])
            .mapToObj(i -> text(dimension + 1, start + i * strides[dimension]))
            .collect(Collectors.joining(", ", "[", "]"));
  }
}
