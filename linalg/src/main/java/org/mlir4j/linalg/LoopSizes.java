package org.mlir4j.linalg;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.ShapedType;

/** Compares the static sizes of a structured op's operands with the ranges of its loops. */
final class LoopSizes {
  private LoopSizes() {}

  /** For each loop, the first static size of a dimension that it alone indexes; dynamic if there is none. */
  static long[] known(List<AffineMap> maps, List<Type> operands, int loops) {
    long[] ranges = new long[loops];
    Arrays.fill(ranges, ShapedType.DYNAMIC);
    for (int i = 0; i < maps.size(); i++) {
      for (int dimension = 0; dimension < maps.get(i).resultCount(); dimension++) {
        int loop = maps.get(i).dimPosition(dimension);
        if (loop >= 0 && ranges[loop] == ShapedType.DYNAMIC) {
          ranges[loop] = ((ShapedType) operands.get(i)).size(dimension);
        }
      }
    }
    return ranges;
  }

  /** Why the op could not run on operands of these types, or null. */
  static @Nullable String conflict(StructuredOp op, List<Type> operands) {
    List<AffineMap> maps = op.indexingMaps();
    return conflict(maps, operands, known(maps, operands, op.loopCount()));
  }

  /** The first size that does not suit these ranges, in words, or null. What is dynamic or empty suits all. */
  static @Nullable String conflict(List<AffineMap> maps, List<Type> operands, long[] ranges) {
    for (int i = 0; i < maps.size(); i++) {
      for (int dimension = 0; dimension < maps.get(i).resultCount(); dimension++) {
        long size = ((ShapedType) operands.get(i)).size(dimension);
        String misfit = size == ShapedType.DYNAMIC || size == 0 ? null : misfit(size, maps.get(i).result(dimension), ranges);
        if (misfit != null) {
          return "dimension " + dimension + " of operand " + i + " has size " + size + ", but " + misfit;
        }
      }
    }
    return null;
  }

  /** Compares a size with the indices of the first and the last iteration. */
  private static @Nullable String misfit(long size, AffineExpr index, long[] ranges) {
    if (index instanceof AffineExpr.Dim loop) {
      long range = ranges[loop.position()];
      return range == size || range == ShapedType.DYNAMIC ? null : "loop " + loop + " runs " + range + " time(s)";
    }
    long[] last = new long[ranges.length];
    for (int loop = 0; loop < last.length; loop++) {
      if (ranges[loop] != ShapedType.DYNAMIC) {
        last[loop] = ranges[loop] - 1;
      } else if (index.usesDim(loop)) {
        return null;
      }
    }
    long[] none = {};
    long start = index.evaluate(new long[last.length], none).orElse(0);
    long end = index.evaluate(last, none).orElse(0);
    return Math.min(start, end) >= 0 && Math.max(start, end) < size ? null : "its index " + index + " goes from " + start + " to " + end;
  }
}
