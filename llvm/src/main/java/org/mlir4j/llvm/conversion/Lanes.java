package org.mlir4j.llvm.conversion;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.MlirException;

/** The places in a shape. */
final class Lanes {
  private Lanes() {}

  /** The most places that a lowering writes code for, one by one. */
  private static final long LIMIT = 1 << 20;

  /** In row-major order. */
  static List<long[]> positions(long[] shape) {
    long count = 1;
    for (long size : shape) {
      count *= Math.min(size, LIMIT + 1);
      if (count > LIMIT) {
        throw MlirException.of(
            "a vector of more than %s parts is too large to lower part by part", LIMIT);
      }
    }
    List<long[]> all = new ArrayList<>();
    for (long n = 0; n < count; n++) {
      long[] position = new long[shape.length];
      long rest = n;
      for (int i = shape.length - 1; i >= 0; i--) {
        position[i] = rest % shape[i];
        rest /= shape[i];
      }
      all.add(position);
    }
    return all;
  }
}
