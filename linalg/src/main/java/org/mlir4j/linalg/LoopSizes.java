package org.mlir4j.linalg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.ShapedType;

/**
 * Compares the static sizes of a structured op's operands with the ranges of its loops. The
 * verifier does so only once the first dimension that each loop indexes is static, so a rewrite
 * that drops an operand or learns a size asks here first.
 */
public final class LoopSizes {
  private LoopSizes() {}

  /** Whether the sizes of an op's operands agree. */
  public static boolean agree(StructuredOp op) {
    return conflict(op, op.operandTypes()) == null;
  }

  /** Whether operands of these types would agree, under maps of so many loops. */
  public static boolean agree(List<AffineMap> maps, List<Type> operands, int loops) {
    return conflict(maps, operands, known(maps, operands, loops)) == null;
  }

  /** Throws unless the sizes of an op's operands agree. */
  public static void requireAgreement(StructuredOp op) {
    String conflict = conflict(op, op.operandTypes());
    if (conflict != null) {
      throw op.error("its sizes contradict each other: %s", conflict);
    }
  }

  /** Whether the sizes that the casts of an op's operands forget agree with the others. */
  static boolean agreeBehindCasts(StructuredOp op) {
    List<Type> exact = null;
    for (int i = 0; i < op.operandCount(); i++) {
      Operation cast = op.operandAt(i).definingOp();
      if ((cast instanceof org.mlir4j.dialects.tensor.CastOp
              || cast instanceof org.mlir4j.dialects.memref.CastOp)
          && cast.operandAt(0).type() instanceof ShapedType source
          && source.hasRank()
          && source.dynamicCount() < ((ShapedType) op.operandAt(i).type()).dynamicCount()) {
        exact = exact != null ? exact : new ArrayList<>(op.operandTypes());
        exact.set(i, source);
      }
    }
    return exact == null || conflict(op, exact) == null;
  }

  /**
   * For each loop, the first static size of a dimension that it alone indexes; dynamic if there is
   * none.
   */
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

  /**
   * The first size that does not suit these ranges, in words, or null. What is dynamic or empty
   * suits all.
   */
  static @Nullable String conflict(List<AffineMap> maps, List<Type> operands, long[] ranges) {
    for (int i = 0; i < maps.size(); i++) {
      for (int dimension = 0; dimension < maps.get(i).resultCount(); dimension++) {
        long size = ((ShapedType) operands.get(i)).size(dimension);
        String misfit =
            size == ShapedType.DYNAMIC || size == 0
                ? null
                : misfit(size, maps.get(i).result(dimension), ranges);
        if (misfit != null) {
          return "dimension "
              + dimension
              + " of operand "
              + i
              + " has size "
              + size
              + ", but "
              + misfit;
        }
      }
    }
    return null;
  }

  /** Compares a size with the indices of the first and the last iteration. */
  private static @Nullable String misfit(long size, AffineExpr index, long[] ranges) {
    if (index instanceof AffineExpr.Dim loop) {
      long range = ranges[loop.position()];
      return range == size || range == ShapedType.DYNAMIC
          ? null
          : "loop " + loop + " runs " + range + " time(s)";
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
    return Math.min(start, end) >= 0 && Math.max(start, end) < size
        ? null
        : "its index " + index + " goes from " + start + " to " + end;
  }
}
