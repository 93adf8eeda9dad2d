package org.mlir4j.runtime;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The checks that turn undefined behaviour into a {@link Fault}. Each is small enough to be
 * inlined.
 */
public final class Checks {
  /** The most cells that a memref may span. */
  public static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;

  private Checks() {}

  /** An index into one dimension. The JIT knows {@code checkIndex}, and hoists it out of loops. */
  public static int index(int index, int size, int dimension) {
    try {
      return Objects.checkIndex(index, size);
    } catch (IndexOutOfBoundsException _) {
      throw outOfBounds(index, size, dimension);
    }
  }

  /** An index into one dimension, when it may not fit an int. */
  public static int index(long index, int size, int dimension) {
    try {
      return (int) Objects.checkIndex(index, (long) size);
    } catch (IndexOutOfBoundsException _) {
      throw outOfBounds(index, size, dimension);
    }
  }

  /**
   * The fault of one index, or of several neighbours from it on, that do not all lie inside a
   * dimension.
   */
  public static Fault outOfBounds(long first, int size, int dimension) {
    long index = first < 0 ? first : Math.max(first, size);
    return new Fault(
        "index " + index + " is out of bounds for dimension " + dimension + ", of size " + size);
  }

  /** The first of several neighbouring indices into one dimension. */
  public static int run(int first, int count, int size, int dimension) {
    try {
      return Objects.checkIndex(first, size - count + 1);
    } catch (IndexOutOfBoundsException _) {
      throw outOfBounds(first, size, dimension);
    }
  }

  /** The same, when it may not fit an int. */
  public static int run(long first, int count, int size, int dimension) {
    try {
      return (int) Objects.checkIndex(first, size - count + 1L);
    } catch (IndexOutOfBoundsException _) {
      throw outOfBounds(first, size, dimension);
    }
  }

  /** The size of a slice whose first and last elements lie inside a dimension. */
  public static int slice(long offset, long count, long step, int size, int dimension) {
    if (size(count) > 0) {
      index(offset, size, dimension);
      index(offset + (count - 1) * fit(step), size, dimension);
    }
    return (int) count;
  }

  /** The start of a run of bytes that lies inside a buffer. */
  public static int bytes(long start, int count, int size) {
    if (start < 0 || start > size - count) {
      throw new Fault(
          count + " bytes from byte " + start + " are out of bounds for a buffer of " + size);
    }
    return (int) start;
  }

  /** The size of a dimension. */
  public static int size(long size) {
    if (size < 0) {
      throw new Fault("the size " + size + " is negative");
    }
    return fit(size);
  }

  /** An offset, stride or length, all of which must fit a Java array. */
  public static int fit(long value) {
    if (value > LONGEST_ARRAY || value < -LONGEST_ARRAY) {
      throw tooLarge(value);
    }
    return (int) value;
  }

  /** The extent of a memref with one more dimension. */
  public static int extend(int extent, int size, int stride) {
    return Math.max(extent, fit(extent + Math.max(0, size - 1L) * stride));
  }

  private static Fault tooLarge(long value) {
    return new Fault("a memref spans " + value + " elements, and the limit is " + LONGEST_ARRAY);
  }

  /** A property of a memref has the value that a type or an op states. */
  public static void same(String what, long actual, long expected) {
    if (actual != expected) {
      throw new Fault(what + " is " + actual + ", where " + expected + " is expected");
    }
  }

  /** A divisor. */
  public static int divisor(int value) {
    if (value == 0) {
      throw divisionByZero();
    }
    return value;
  }

  /** A divisor. */
  public static long divisor(long value) {
    if (value == 0) {
      throw divisionByZero();
    }
    return value;
  }

  /** The fault of dividing by zero. */
  public static Fault divisionByZero() {
    return new Fault("division by zero");
  }

  /** The fault of a loop that would never get to its bound. */
  public static Fault stuckLoop() {
    return new Fault("the step of the loop is not positive");
  }

  /** A memref that was loaded from another. */
  public static Buffer stored(@Nullable Buffer buffer) {
    if (buffer == null) {
      throw new Fault("no memref was stored in this element");
    }
    return buffer;
  }

  /** The fault of a failed assertion, or of reaching what must not be reached. */
  public static Fault failure(String message) {
    return new Fault(message);
  }
}
