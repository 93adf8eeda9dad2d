package org.mlir4j.dialects.vector.transform;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.vector.ExtractStridedSliceOp;
import org.mlir4j.dialects.vector.InsertStridedSliceOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;

/** Lowers the two ops on strided slices. */
final class SliceCuts {
  private SliceCuts() {}

  /** extract_strided_slice(v) → a shuffle, or a slice of each row */
  static boolean extract(ExtractStridedSliceOp op, Rewriter rewriter) {
    long[] offsets = op.offsets();
    long[] sizes = op.sizes();
    VectorType type = Vector.typeOf(op.result());
    if (type == op.source().type()) {
      return rewriter.replace(op, op.source());
    }
    if (offsets.length == 1 && !VectorType.isScalable(type)) {
      return rewriter.replace(
          op,
          Vector.shuffle(
              rewriter,
              op.source(),
              op.source(),
              Parts.positions(sizes).stream().mapToLong(at -> offsets[0] + at[0]).toArray()));
    }
    if (type.isScalable(0)) {
      return rewriter.decline("its rows cannot be counted");
    }
    Function<long[], Value> row = at -> Vector.extract(rewriter, op.source(), offsets[0] + at[0]);
    if (offsets.length == 1) {
      List<Value> rows = Parts.positions(type, 1).stream().map(row).toList();
      return rewriter.replace(
          op,
          Parts.fill(rewriter, Arith.constantZero(rewriter, type), 1, at -> rows.get((int) at[0])));
    }
    return rewriter.replace(
        op,
        Parts.fill(
            rewriter,
            Arith.constantZero(rewriter, type),
            1,
            at ->
                Vector.extractStridedSlice(
                    rewriter, row.apply(at), rest(offsets, 1), rest(sizes, 1))));
  }

  /** insert_strided_slice(v, d) → two shuffles, or a slice put in each row */
  static boolean insert(InsertStridedSliceOp op, Rewriter rewriter) {
    Value block = op.valueToStore();
    VectorType from = Vector.typeOf(block);
    VectorType to = Vector.typeOf(op.dest());
    long[] offsets = op.offsets();
    int leading = to.rank() - from.rank();
    if (leading > 0) {
      long[] at = Arrays.copyOf(offsets, leading);
      return rewriter.replace(
          op,
          Vector.insert(
              rewriter,
              Vector.insertStridedSlice(
                  rewriter, block, Vector.extract(rewriter, op.dest(), at), rest(offsets, leading)),
              op.dest(),
              at));
    }
    if (from == to || from.isScalable(0)) {
      return from == to && rewriter.replace(op, block);
    }
    if (from.rank() == 1) {
      return rewriter.replace(op, blend(rewriter, block, op.dest(), offsets[0]));
    }
    Value result = op.dest();
    for (long[] at : Parts.positions(from.size(0))) {
      long place = offsets[0] + at[0];
      Value row =
          Vector.insertStridedSlice(
              rewriter,
              Vector.extract(rewriter, block, at),
              Vector.extract(rewriter, op.dest(), place),
              rest(offsets, 1));
      result = Vector.insert(rewriter, row, result, place);
    }
    return rewriter.replace(op, result);
  }

  /** A row with a shorter one in it, from a lane on. */
  private static Value blend(Builder builder, Value part, Value row, long start) {
    long size = Vector.typeOf(part).size(0);
    long[] lanes =
        Parts.positions(Vector.typeOf(row).shape()).stream().mapToLong(at -> at[0]).toArray();
    Value wide =
        Vector.shuffle(
            builder,
            part,
            part,
            Arrays.stream(lanes).map(lane -> lane < size ? lane : 0).toArray());
    return Vector.shuffle(
        builder,
        wide,
        row,
        Arrays.stream(lanes)
            .map(lane -> lane >= start && lane < start + size ? lane - start : lanes.length + lane)
            .toArray());
  }

  private static long[] rest(long[] list, int skipped) {
    return Arrays.copyOfRange(list, skipped, list.length);
  }
}
