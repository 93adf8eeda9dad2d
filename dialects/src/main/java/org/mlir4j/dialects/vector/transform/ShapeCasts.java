package org.mlir4j.dialects.vector.transform;

import java.math.BigInteger;
import java.util.Iterator;
import org.mlir4j.dialects.ub.Ub;
import org.mlir4j.dialects.vector.ShapeCastOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;

/**
 * Lowers a shape cast.
 *
 * @param source the last dimension of the operand that the result does not keep, or -1
 * @param target the same for the result
 */
record ShapeCasts(Rewriter rewriter, Value operand, VectorType to, int source, int target) {
  /** shape_cast(v) → the largest blocks that both shapes keep whole, each put in its new place */
  static boolean lower(ShapeCastOp op, Rewriter rewriter) {
    VectorType from = Vector.typeOf(op.source());
    VectorType to = Vector.typeOf(op.result());
    boolean scalable = VectorType.isScalable(from);
    if (scalable
        && (Parts.fixedDepth(from) < from.rank() - 1 || Parts.fixedDepth(to) < to.rank() - 1)) {
      return rewriter.decline("its rows cannot be counted");
    }
    if (from.elementCount() == Long.MAX_VALUE) {
      throw op.error("%s is too large to count its elements", from);
    }
    int source = from.rank() - 1;
    int target = to.rank() - 1;
    while (source >= 0 && target >= 0 && from.size(source) == to.size(target)) {
      source--;
      target--;
    }
    ShapeCasts cast = new ShapeCasts(rewriter, op.source(), to, source, target);
    long block =
        source < 0 || target < 0
            ? 1
            : BigInteger.valueOf(from.size(source))
                .gcd(BigInteger.valueOf(to.size(target)))
                .longValue();
    return rewriter.replace(
        op,
        block == 1 && !(scalable && source == from.rank() - 1)
            ? cast.byParts()
            : cast.byBlocks(block));
  }

  /** Moves each element, or each vector of the dimensions that are kept. */
  private Value byParts() {
    PartReader parts = new PartReader(rewriter, operand);
    Value result = Ub.poison(rewriter, to);
    Iterator<long[]> places = Parts.positions(to, target + 1).iterator();
    for (long[] at : Parts.positions(Vector.typeOf(operand), source + 1)) {
      result = Vector.insert(rewriter, parts.at(at), result, places.next());
    }
    return result;
  }

  /** Moves so many of those at a time, as slices. */
  private Value byBlocks(long block) {
    VectorType from = Vector.typeOf(operand);
    PartReader parts = new PartReader(rewriter, operand);
    Value result = Ub.poison(rewriter, to);
    VectorType rowType = Parts.tail(to, target);
    long[] shape = rowType.shape();
    shape[0] = block;
    boolean runs = VectorType.isScalable(to) && rowType.rank() == 1;
    Iterator<long[]> places = Parts.positions(to, target).iterator();
    Value blank = Ub.poison(rewriter, rowType);
    Value row = blank;
    long filled = 0;
    for (long[] at : Parts.positions(from, source)) {
      Value whole = parts.at(at);
      for (long[] step : Parts.positions(from.size(source) / block)) {
        long[] offsets = new long[shape.length];
        offsets[0] = step[0] * block;
        Value slice =
            block == from.size(source)
                ? whole
                : runs
                    ? Vector.scalableExtract(rewriter, rowType.withShape(shape), offsets[0], whole)
                    : Vector.extractStridedSlice(rewriter, whole, offsets, shape);
        offsets[0] = filled;
        row =
            slice.type() == rowType
                ? slice
                : runs
                    ? Vector.scalableInsert(rewriter, filled, slice, row)
                    : Vector.insertStridedSlice(rewriter, slice, row, offsets);
        filled = (filled + block) % to.size(target);
        if (filled == 0) {
          result = target == 0 ? row : Vector.insert(rewriter, row, result, places.next());
          row = blank;
        }
      }
    }
    return result;
  }
}
