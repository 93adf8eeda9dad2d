package org.mlir4j.dialects.vector.transform;

import java.util.Arrays;
import org.mlir4j.dialects.ub.Ub;
import org.mlir4j.dialects.vector.BroadcastOp;
import org.mlir4j.dialects.vector.TransposeOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;

/** Lowers the ops that only repeat or reorder elements. */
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
}
