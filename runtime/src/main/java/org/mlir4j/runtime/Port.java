package org.mlir4j.runtime;

import java.io.Serializable;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A memref or tensor that passes between Java and compiled code: what its type demands, and the
 * ways to meet that.
 *
 * @param name what errors call it
 * @param array the Java array that holds its numbers
 * @param cellBytes the size of such a number
 * @param shape its sizes, each of which may be {@link #ANY}; null if it has no rank
 * @param layout its strides and then its offset, each of which may be {@link #ANY}; null unless it
 *     states them
 * @param lanes how many numbers make an element
 * @param holder the class of what compiled code keeps it in: the Java array, bytes, or a segment
 */
public record Port(
    String name,
    Class<?> array,
    int cellBytes,
    @Nullable List<Long> shape,
    @Nullable List<Long> layout,
    int lanes,
    Class<?> holder)
    implements Serializable {
  /** A size, stride or offset that is only known at run time. */
  public static final long ANY = Long.MIN_VALUE;

  /** Fails if Java passes nothing. */
  public void require(@Nullable Object value) {
    if (value == null) {
      throw new Fault(name + " is null");
    }
  }

  /** Checks the length of a flat array, for a type with no open size. */
  public void requireLength(long length, long expected) {
    if (length != expected) {
      throw new Fault(name + " needs " + expected + " numbers, and is given " + length);
    }
  }

  /** The one open size, for a flat array. The other sizes make runs of so many numbers. */
  public int openSize(long length, long run) {
    if (length % run != 0) {
      throw new Fault(name + " needs a multiple of " + run + " numbers, and is given " + length);
    }
    return Checks.fit(length / run);
  }

  /** How many numbers a segment holds. */
  public long length(MemorySegment segment) {
    if (segment.byteSize() % cellBytes != 0) {
      throw new Fault(
          name + " is given " + segment.byteSize() + " bytes, and each number takes " + cellBytes);
    }
    return Checks.fit(segment.byteSize()) / cellBytes;
  }

  /** A flat array with these sizes. */
  public NdArray shaped(Object flat, int[] sizes) {
    return NdArray.of(flat, withLanes(sizes, lanes));
  }

  private int[] withLanes(int[] numbers, int last) {
    return lanes == 1
        ? numbers
        : IntStream.concat(Arrays.stream(numbers), IntStream.of(last)).toArray();
  }

  /**
   * The memref for an array. It has the same cells if the type allows that, and otherwise a copy of
   * them.
   */
  public Buffer enter(NdArray given) {
    if (given.data().getClass() != array) {
      throw new Fault(
          name
              + " needs a "
              + array.getSimpleName()
              + ", and is given a "
              + given.data().getClass().getSimpleName());
    }
    int rank = given.rank() - (lanes == 1 ? 0 : 1);
    boolean fits =
        rank >= 0
            && (lanes == 1 || given.size(rank) == lanes)
            && (shape == null || shape.size() == rank);
    for (int d = 0; fits && shape != null && d < rank; d++) {
      fits = allows(shape, d, given.size(d));
    }
    if (!fits) {
      throw new Fault(name + " is given the shape " + Arrays.toString(given.shape()));
    }
    Buffer shared = holder == array ? given.asBuffer(lanes) : null;
    if (shared != null && hasLayout(shared)) {
      return shared;
    }
    int[] sizes = Arrays.copyOf(given.shape(), rank);
    Buffer copy =
        Buffer.of(
            held(given.copy().data()),
            0,
            holder == array ? lanes : lanes * cellBytes,
            0,
            sizes,
            Buffer.rowMajor(sizes));
    if (!hasLayout(copy)) {
      throw new Fault(name + " is given an array with another offset or other strides");
    }
    return copy;
  }

  private static boolean allows(List<Long> stated, int position, int actual) {
    return stated.get(position) == ANY || stated.get(position) == actual;
  }

  private boolean hasLayout(Buffer buffer) {
    boolean has =
        layout == null ? buffer.offset() == 0 : allows(layout, buffer.rank(), buffer.offset());
    for (int d = buffer.rank() - 1, dense = 1; has && d >= 0; dense *= buffer.size(d--)) {
      has = layout == null ? buffer.stride(d) == dense : allows(layout, d, buffer.stride(d));
    }
    return has;
  }

  private Object held(Object numbers) {
    MemorySegment bytes = Bytes.segmentOf(numbers);
    return holder == array
        ? numbers
        : holder == byte[].class
            ? bytes.toArray(ValueLayout.JAVA_BYTE)
            : Arena.ofAuto()
                .allocate(Checks.fit(bytes.byteSize()), NativeHeap.MEMREF_ALIGNMENT)
                .copyFrom(bytes);
  }

  /** Brings what a call has written back to its array, if {@link #enter} made a copy. */
  public void leave(NdArray given, Buffer used) {
    if (used.data() != given.data()) {
      view(used).copyTo(given);
    }
  }

  /** A memref as an array. That has the same cells, unless they lie in bytes. */
  public NdArray view(Buffer buffer) {
    int[] sizes = new int[buffer.rank()];
    Arrays.setAll(sizes, buffer::size);
    if (holder == array) {
      int[] strides = new int[sizes.length];
      Arrays.setAll(strides, d -> buffer.stride(d) * lanes);
      return new NdArray(
          buffer.data(),
          buffer.base() + buffer.offset() * lanes,
          withLanes(sizes, lanes),
          withLanes(strides, 1));
    }
    Object numbers =
        Array.newInstance(array.getComponentType(), Checks.fit(buffer.elementCount() * lanes));
    Buffer.of(
            buffer.data() instanceof byte[] bytes ? MemorySegment.ofArray(bytes) : buffer.data(),
            buffer.base(),
            lanes * cellBytes,
            buffer.offset(),
            sizes,
            IntStream.range(0, sizes.length).map(buffer::stride).toArray())
        .copyTo(
            Buffer.of(
                Bytes.segmentOf(numbers), 0, lanes * cellBytes, 0, sizes, Buffer.rowMajor(sizes)));
    return shaped(numbers, sizes);
  }

  /** Whether two arrays, {@link NdArray}s or segments share memory. */
  public static boolean overlap(@Nullable Object a, @Nullable Object b) {
    if (a == null || b == null) {
      return false;
    }
    return (cellsOf(a) == cellsOf(b) || a instanceof MemorySegment || b instanceof MemorySegment)
        && extent(a).asOverlappingSlice(extent(b)).isPresent();
  }

  private static MemorySegment extent(Object value) {
    return value instanceof NdArray shaped
        ? shaped.extent()
        : value instanceof MemorySegment segment ? segment : Bytes.segmentOf(value);
  }

  /** Fails if two arguments that share memory were not both passed as they are. */
  public void requireShared(Object given, Object held, Object other, Object otherHeld) {
    if (overlap(given, other) && (held != cellsOf(given) || otherHeld != cellsOf(other))) {
      throw new Fault(
          name
              + " overlaps another argument, and one of the two has to be copied to fit the function");
    }
  }

  private static Object cellsOf(Object value) {
    return value instanceof NdArray shaped ? shaped.data() : value;
  }

  /** An index that Java takes as an int. */
  public static int asInt(long index) {
    if (index != (int) index) {
      throw new Fault("the index " + index + " does not fit an int");
    }
    return (int) index;
  }

  /** The results of a call. */
  public static List<Object> listOf(Object[] results) {
    return List.of(results);
  }
}
