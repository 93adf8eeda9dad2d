package org.mlir4j.runtime;

import java.lang.foreign.MemorySegment;
import java.lang.reflect.Array;

/**
 * A memref of any rank, as one object. Element {@code i} of the strided index space takes {@code
 * span} cells of the array {@code data}, from cell {@code base + i * span}.
 */
public final class Buffer {
  private final Object data;
  private final int base;
  private final int span;
  private final int offset;
  private final int[] sizes;
  private final int[] strides;

  private Buffer(Object data, int base, int span, int offset, int[] sizes, int[] strides) {
    this.data = data;
    this.base = base;
    this.span = span;
    this.offset = offset;
    this.sizes = sizes;
    this.strides = strides;
  }

  /** A view of an array. It keeps its arguments. */
  public static Buffer of(Object data, int base, int span, int offset, int[] sizes, int[] strides) {
    return new Buffer(data, base, span, offset, sizes, strides);
  }

  /** The strides of elements that lie one after another. */
  static int[] rowMajor(int[] sizes) {
    int[] strides = new int[sizes.length];
    for (int d = sizes.length - 1, stride = 1; d >= 0; stride *= sizes[d--]) {
      strides[d] = stride;
    }
    return strides;
  }

  public Object data() {
    return data;
  }

  public int base() {
    return base;
  }

  public int span() {
    return span;
  }

  public int offset() {
    return offset;
  }

  public int rank() {
    return sizes.length;
  }

  /** The size of a dimension, which must exist. */
  public int size(long dimension) {
    if (dimension < 0 || dimension >= sizes.length) {
      throw new Fault(
          "dimension " + dimension + " is out of bounds for a memref of rank " + sizes.length);
    }
    return sizes[(int) dimension];
  }

  public int stride(int dimension) {
    return strides[dimension];
  }

  /** The same elements in row-major order, with the sizes that another buffer holds. */
  public Buffer reshape(Buffer shape, int bytesPerSize) {
    int[] newSizes = new int[shape.size(0)];

    int count = 1;
    for (int d = newSizes.length - 1; d >= 0; d--) {
      newSizes[d] = Checks.size(shape.bits(shape.offset + d * shape.strides[0], 0, bytesPerSize));

      count = Checks.fit((long) count * newSizes[d]);
    }
    Checks.same("the number of elements", count, elementCount());
    return new Buffer(data, base, span, offset, newSizes, rowMajor(newSizes));
  }

  long elementCount() {
    long count = 1;
    for (int size : sizes) {
      count *= size;
    }
    return count;
  }

  /** The bits of one of the numbers that make up an element; integers come sign-extended. */
  long bits(int element, int lane, int bytes) {
    int cell = base + element * span;
    return switch (data) {
      case byte[] raw -> Bytes.get(raw, cell + lane * bytes, bytes);
      case MemorySegment raw -> Bytes.get(raw, cell + lane * bytes, bytes);
      case short[] shorts -> shorts[cell + lane];
      case int[] ints -> ints[cell + lane];
      case long[] longs -> longs[cell + lane];
      case float[] floats -> Float.floatToRawIntBits(floats[cell + lane]);
      case double[] doubles -> Double.doubleToRawLongBits(doubles[cell + lane]);
      default -> throw new Fault("the elements of this memref are not machine numbers");
    };
  }

  /**
   * Copies every element to a buffer of the same shape, as if all were read before any is written.
   */
  public void copyTo(Buffer target) {
    Checks.same("the rank of the target", target.rank(), rank());
    for (int d = 0; d < sizes.length; d++) {
      Checks.same("a size of the target", target.sizes[d], sizes[d]);
    }
    if (elementCount() == 0) {
      return;
    }
    int outer = sizes.length;
    int run = 1;
    while (outer > 0
        && (sizes[outer - 1] == 1
            || (strides[outer - 1] == run && target.strides[outer - 1] == run))) {
      run *= sizes[--outer];
    }
    if (outer > 0 && data == target.data) {
      Buffer copy = emptyLike();
      copyTo(copy);
      copy.copyTo(target);
    } else {
      copyRuns(target, 0, outer, run * span, offset, target.offset);
    }
  }

  private Buffer emptyLike() {
    int length = Checks.fit(Checks.fit(elementCount()) * (long) span);
    Object cells =
        data instanceof MemorySegment
            ? MemorySegment.ofArray(new byte[length])
            : Array.newInstance(data.getClass().getComponentType(), length);
    return new Buffer(cells, 0, span, 0, sizes, rowMajor(sizes));
  }

  private void copyRuns(Buffer target, int dimension, int outer, int cells, int from, int to) {
    if (dimension == outer) {
      Bytes.copy(data, base + from * span, target.data, target.base + to * span, cells);
      return;
    }
    for (int i = 0; i < sizes[dimension]; i++) {
      copyRuns(
          target,
          dimension + 1,
          outer,
          cells,
          from + i * strides[dimension],
          to + i * target.strides[dimension]);
    }
  }
}
