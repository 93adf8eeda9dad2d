package org.mlir4j.dialects.vector.transform;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.ub.Ub;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;

/**
 * Transposes a 16x16 matrix in four rounds of shuffles of two rows, each of which AVX-512 has one
 * instruction for.
 */
final class ShuffleNetwork {
  static final int SIDE = 16;
  private static final int QUARTER = 4;

  private ShuffleNetwork() {}

  /** The transpose of a vector whose dimensions are two of 16, and others of 1. */
  static Value transpose(Rewriter rewriter, Value vector) {
    VectorType type = Vector.typeOf(vector).withShape(SIDE, SIDE);
    Value matrix = Parts.reshape(rewriter, type, vector);
    Value blank = Ub.poison(rewriter, type);
    List<Value> rows =
        IntStream.range(0, SIDE)
            .mapToObj(
                i -> Parts.at(rewriter, matrix, List.of(MixedValues.index(rewriter.context(), i))))
            .toList();
    for (int distance = 1; distance < SIDE; distance *= 2) {
      rows = round(rewriter, rows, distance);
    }
    List<Value> columns = rows;
    return Parts.fill(rewriter, blank, 1, at -> columns.get((int) at[0]));
  }

  /**
   * Mixes each row with the one at a distance: near ones within each quarter, and far ones by whole
   * quarters.
   */
  private static List<Value> round(Builder builder, List<Value> rows, int distance) {
    List<Value> mixed = new ArrayList<>();
    for (int i = 0; i < SIDE; i++) {
      int inGroup = i % (2 * distance);
      int first = i - inGroup + (distance < QUARTER ? inGroup / 2 : inGroup % distance);
      int half = distance < QUARTER ? i % 2 : inGroup / distance;
      long[] lanes =
          IntStream.range(0, SIDE)
              .mapToLong(lane ->
                  distance < QUARTER ? interleaved(lane, distance, half) : alternate(lane, half))
              .toArray();
      mixed.add(Vector.shuffle(builder, rows.get(first), rows.get(first + distance), lanes));
    }
    return mixed;
  }

  /** Runs of a length from the two rows in turn, out of one half of each quarter. */
  private static int interleaved(int lane, int length, int half) {
    int place = lane % QUARTER;
    return lane
        - place
        + 2 * half
        + place / (2 * length)
        + place % length
        + place / length % 2 * SIDE;
  }

  /** Every other quarter of the two rows. */
  private static int alternate(int lane, int half) {
    return (lane / QUARTER * 2 + half) * QUARTER + lane % QUARTER;
  }
}
