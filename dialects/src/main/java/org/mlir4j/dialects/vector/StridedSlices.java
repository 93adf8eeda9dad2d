package org.mlir4j.dialects.vector;

import java.util.Arrays;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.type.VectorType;

/** The checks that the two ops on strided slices share. */
final class StridedSlices {
  private StridedSlices() {}

  static void verifyStrides(Operation op, long[] strides) {
    if (Arrays.stream(strides).anyMatch(stride -> stride != 1)) {
      throw op.error("its strides must all be 1");
    }
  }

  /** Throws unless the span lies in the dimension, and is all of it if that is scalable. */
  static void verifySpan(Operation op, VectorType whole, int dimension, long offset, long size) {
    if (offset < 0 || size < 1 || size > whole.size(dimension) - offset) {
      throw op.error(
          "%s elements from %s on are not inside dimension %s of %s",
          size, offset, dimension, whole);
    }
    if (whole.isScalable(dimension) && size != whole.size(dimension)) {
      throw op.error("a slice must span all of scalable dimension %s of %s", dimension, whole);
    }
  }

  /** So many strides of 1. */
  static long[] ones(int count) {
    long[] ones = new long[count];
    Arrays.fill(ones, 1);
    return ones;
  }
}
