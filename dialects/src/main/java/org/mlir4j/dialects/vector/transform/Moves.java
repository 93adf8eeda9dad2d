package org.mlir4j.dialects.vector.transform;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.mlir4j.dialects.ub.Ub;
import org.mlir4j.dialects.vector.BroadcastOp;
import org.mlir4j.dialects.vector.ExtractStridedSliceOp;
import org.mlir4j.dialects.vector.InsertStridedSliceOp;
import org.mlir4j.dialects.vector.ShapeCastOp;
import org.mlir4j.dialects.vector.TransposeOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;

/** Lowers the ops that only repeat, reorder or regroup elements. */
final class Moves {
  private Moves() {}

  /** broadcast(v) → [broadcast(v)], or [broadcast(v[i])], down to broadcasts of scalars */
  static boolean broadcast(BroadcastOp op, Rewriter rewriter) {
    if (!(op.source().type() instanceof VectorType from)) {
      return false;
    }
    VectorType to = Vector.typeOf(op.vector());
    if (from == to) {
      return rewriter.replace(op, op.source());
    }
    if (to.rank() == 1) {
      return rewriter.replace(
          op,
          Vector.broadcast(
              rewriter, to, Vector.extract(rewriter, op.source(), new long[from.rank()])));
    }
    if (to.isScalable(0)) {
      return rewriter.decline("its rows cannot be counted");
    }
    VectorType row = Parts.tail(to, 1);
    if (from.rank() == to.rank() && from.size(0) == to.size(0)) {
      return rewriter.replace(
          op,
          Parts.fill(
              rewriter,
              Ub.poison(rewriter, to),
              1,
              at -> Vector.broadcast(rewriter, row, Vector.extract(rewriter, op.source(), at))));
    }
    Value blank = Ub.poison(rewriter, to);
    Value each =
        Vector.broadcast(
            rewriter,
            row,
            from.rank() < to.rank() ? op.source() : Vector.extract(rewriter, op.source(), 0));
    return rewriter.replace(op, Parts.fill(rewriter, blank, 1, _ -> each));
  }

  /** transpose(v) → each part that stays whole, put in its new place */
  static boolean transpose(TransposeOp op, Rewriter rewriter, TransposeStrategy strategy) {
    VectorType from = Vector.typeOf(op.vector());
    Type to = op.result().type();
    long[] permutation = op.permutation();
    if (from.rank() == 2 && op.keepsOrder()) {
      return rewriter.replace(op, Parts.reshape(rewriter, to, op.vector()));
    }
    if (VectorType.isScalable(from)) {
      return rewriter.decline("its parts cannot be counted");
    }
    long[] sides = Arrays.stream(from.shape()).filter(size -> size > 1).toArray();
    if ((strategy == TransposeStrategy.SHUFFLE1D || strategy == TransposeStrategy.SHUFFLE16X16)
        && sides.length == 2
        && !op.keepsOrder()) {
      if (strategy == TransposeStrategy.SHUFFLE16X16
          && sides[0] == ShuffleNetwork.SIDE
          && sides[1] == ShuffleNetwork.SIDE) {
        return rewriter.replace(
            op, Parts.reshape(rewriter, to, ShuffleNetwork.transpose(rewriter, op.vector())));
      }
      Value flat = Parts.flatten(rewriter, op.vector());
      long[] lanes =
          Parts.positions(sides[1], sides[0]).stream()
              .mapToLong(at -> at[1] * sides[1] + at[0])
              .toArray();
      return rewriter.replace(
          op, Vector.shapeCast(rewriter, to, Vector.shuffle(rewriter, flat, flat, lanes)));
    }
    int depth = permutation.length;
    while (depth > 0 && permutation[depth - 1] == depth - 1) {
      depth--;
    }
    if (depth == 0) {
      return rewriter.replace(op, op.vector());
    }
    Value result = Ub.poison(rewriter, to);
    PartReader parts = new PartReader(rewriter, op.vector());
    for (long[] at : Parts.positions(from, depth)) {
      long[] place =
          Arrays.stream(permutation, 0, depth).map(dimension -> at[(int) dimension]).toArray();
      result = Vector.insert(rewriter, parts.at(at), result, place);
    }
    return rewriter.replace(op, result);
  }

  /** shape_cast(v) → the largest blocks that both shapes keep whole, each put in its new place */
  static boolean reshape(ShapeCastOp op, Rewriter rewriter) {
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
    PartReader parts = new PartReader(rewriter, op.source());
    Value result = Ub.poison(rewriter, to);
    long block =
        source < 0 || target < 0
            ? 1
            : BigInteger.valueOf(from.size(source))
                .gcd(BigInteger.valueOf(to.size(target)))
                .longValue();
    if (block == 1 && !(scalable && source == from.rank() - 1)) {
      Iterator<long[]> places = Parts.positions(to, target + 1).iterator();
      for (long[] at : Parts.positions(from, source + 1)) {
        result = Vector.insert(rewriter, parts.at(at), result, places.next());
      }
      return rewriter.replace(op, result);
    }
    VectorType rowType = Parts.tail(to, target);
    long[] shape = rowType.shape();
    shape[0] = block;
    boolean runs = scalable && rowType.rank() == 1;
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
    return rewriter.replace(op, result);
  }

  /** extract_strided_slice(v) → a shuffle, or a slice of each row */
  static boolean extractSlice(ExtractStridedSliceOp op, Rewriter rewriter) {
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
          op, Parts.fill(rewriter, Parts.zero(rewriter, type), 1, at -> rows.get((int) at[0])));
    }
    return rewriter.replace(
        op,
        Parts.fill(
            rewriter,
            Parts.zero(rewriter, type),
            1,
            at ->
                Vector.extractStridedSlice(
                    rewriter, row.apply(at), rest(offsets, 1), rest(sizes, 1))));
  }

  /** insert_strided_slice(v, d) → two shuffles, or a slice put in each row */
  static boolean insertSlice(InsertStridedSliceOp op, Rewriter rewriter) {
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
    long size = from.size(0);
    if (from.rank() == 1) {
      long[] lanes = Parts.positions(to.shape()).stream().mapToLong(at -> at[0]).toArray();
      Value wide =
          Vector.shuffle(
              rewriter,
              block,
              block,
              Arrays.stream(lanes).map(lane -> lane < size ? lane : 0).toArray());
      return rewriter.replace(
          op,
          Vector.shuffle(
              rewriter,
              wide,
              op.dest(),
              Arrays.stream(lanes)
                  .map(lane ->
                      lane >= offsets[0] && lane < offsets[0] + size
                          ? lane - offsets[0]
                          : lanes.length + lane)
                  .toArray()));
    }
    Value result = op.dest();
    for (long[] at : Parts.positions(size)) {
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

  private static long[] rest(long[] list, int skipped) {
    return Arrays.copyOfRange(list, skipped, list.length);
  }
}
