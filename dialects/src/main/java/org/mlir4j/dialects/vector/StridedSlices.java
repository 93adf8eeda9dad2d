package org.mlir4j.dialects.vector;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;

/** What the two ops on strided slices share. */
final class StridedSlices {
  private StridedSlices() {}

  static void verifyStrides(Operation op, long[] strides) {
    for (long stride : strides) {
      if (stride != 1) {
        throw op.error("its strides must all be 1");
      }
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

  /**
   * The last in a chain of inserts that writes to a box of the vector, if it writes all of the box.
   */
  static @Nullable InsertStridedSliceOp insertOf(Value vector, long[] offsets, long[] sizes) {
    Operation op = vector.definingOp();
    for (int steps = 0;
        steps < Positions.CHAIN_LIMIT && op instanceof InsertStridedSliceOp insert;
        steps++) {
      long[] starts = insert.offsets();
      VectorType block = Vector.typeOf(insert.valueToStore());
      int leading = starts.length - block.rank();
      boolean apart = false;
      boolean inside = true;
      for (int i = 0; i < starts.length; i++) {
        long end = starts[i] + (i < leading ? 1 : block.size(i - leading));
        apart |= offsets[i] >= end || offsets[i] + sizes[i] <= starts[i];
        inside &= offsets[i] >= starts[i] && offsets[i] + sizes[i] <= end;
      }
      if (!apart) {
        return inside ? insert : null;
      }
      op = insert.dest().definingOp();
    }
    return null;
  }

  /** The difference of two positions. */
  static long[] minus(long[] a, long[] b) {
    long[] difference = new long[a.length];
    Arrays.setAll(difference, i -> a[i] - b[i]);
    return difference;
  }
}
