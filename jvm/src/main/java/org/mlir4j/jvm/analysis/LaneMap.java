package org.mlir4j.jvm.analysis;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.vector.BroadcastOp;
import org.mlir4j.dialects.vector.DeinterleaveOp;
import org.mlir4j.dialects.vector.ExtractOp;
import org.mlir4j.dialects.vector.ExtractStridedSliceOp;
import org.mlir4j.dialects.vector.FromElementsOp;
import org.mlir4j.dialects.vector.InsertOp;
import org.mlir4j.dialects.vector.InsertStridedSliceOp;
import org.mlir4j.dialects.vector.InterleaveOp;
import org.mlir4j.dialects.vector.ShapeCastOp;
import org.mlir4j.dialects.vector.ShuffleOp;
import org.mlir4j.dialects.vector.ToElementsOp;
import org.mlir4j.dialects.vector.TransposeOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.runtime.Checks;

/**
 * What an op that only moves lanes does: for each lane of a result, in row-major order, which lane
 * of which operand it is. A scalar counts as one lane.
 */
public final class LaneMap {
  /** The ops that have one, unless a position is dynamic. */
  public static final String OPS =
      "vector.broadcast vector.transpose vector.shape_cast vector.shuffle vector.extract vector.insert vector.extract_strided_slice vector.insert_strided_slice vector.interleave vector.deinterleave vector.from_elements vector.to_elements";

  /** A lane of an operand. */
  public record Source(int operand, int lane) {}

  private final IntFunction<Source> source;

  private LaneMap(IntFunction<Source> source) {
    this.source = source;
  }

  public Source sourceOf(int lane) {
    return source.apply(lane);
  }

  /**
   * The map of one result; null for another op, or a position that only the running program knows.
   */
  public static @Nullable LaneMap of(Operation op, int result) {
    IntFunction<Source> source =
        switch (op) {
          case ShapeCastOp _ -> lane -> new Source(0, lane);
          case FromElementsOp _ -> lane -> new Source(lane, 0);
          case ToElementsOp _ -> _ -> new Source(0, result);
          case InterleaveOp _ -> lane -> new Source(lane % 2, lane / 2);
          case DeinterleaveOp _ -> lane -> new Source(0, 2 * lane + result);
          case BroadcastOp broadcast ->
              broadcast(shape(broadcast.source()), shape(broadcast.vector()));
          case TransposeOp transpose ->
              transpose(
                  shape(transpose.vector()), shape(transpose.result()), transpose.permutation());
          case ShuffleOp shuffle -> shuffle(shuffle);
          case ExtractOp extract when extract.dynamicPosition().isEmpty() ->
              window(shape(extract.source()), extract.staticPosition(), shape(extract.result()));
          case ExtractStridedSliceOp slice ->
              window(shape(slice.source()), slice.offsets(), shape(slice.result()));
          case InsertOp insert when insert.dynamicPosition().isEmpty() ->
              overlay(shape(insert.dest()), insert.staticPosition(), shape(insert.valueToStore()));
          case InsertStridedSliceOp slice ->
              overlay(shape(slice.dest()), slice.offsets(), shape(slice.valueToStore()));
          default -> null;
        };
    return source == null ? null : new LaneMap(source);
  }

  /** The number of lanes of a vector or a scalar. */
  public static int count(Value value) {
    return value.type() instanceof VectorType vector ? Checks.fit(vector.elementCount()) : 1;
  }

  private static long[] shape(Value value) {
    return value.type() instanceof VectorType vector ? vector.shape() : new long[0];
  }

  /** The coordinates of a lane, after as many zeros as bring them to a rank. */
  private static long[] coordinates(int lane, long[] shape, int rank) {
    long[] at = new long[rank];
    long rest = lane;
    for (int d = 1; d <= shape.length; d++) {
      at[rank - d] = rest % shape[shape.length - d];
      rest /= shape[shape.length - d];
    }
    return at;
  }

  /** The lane at the last of some coordinates. Those past the shape wrap around. */
  private static int laneAt(long[] at, long[] shape) {
    long lane = 0;
    for (int d = 0; d < shape.length; d++) {
      lane = lane * shape[d] + Math.floorMod(at[at.length - shape.length + d], shape[d]);
    }
    return (int) lane;
  }

  private static IntFunction<Source> broadcast(long[] from, long[] to) {
    return lane -> new Source(0, laneAt(coordinates(lane, to, to.length), from));
  }

  private static IntFunction<Source> transpose(long[] from, long[] to, long[] permutation) {
    return lane -> {
      long[] target = coordinates(lane, to, to.length);
      long[] at = new long[target.length];
      for (int d = 0; d < at.length; d++) {
        at[(int) permutation[d]] = target[d];
      }
      return new Source(0, laneAt(at, from));
    };
  }

  private static IntFunction<Source> shuffle(ShuffleOp op) {
    long[] mask = op.mask();
    int row = count(op.vector()) / mask.length;
    int first = count(op.v1());
    return lane -> {
      int joined = (int) Math.max(0, mask[lane / row]) * row + lane % row;
      return joined < first ? new Source(0, joined) : new Source(1, joined - first);
    };
  }

  private static IntFunction<Source> window(long[] whole, long[] offsets, long[] part) {
    return lane -> {
      long[] at = coordinates(lane, part, whole.length);
      for (int d = 0; d < offsets.length; d++) {
        at[d] += offsets[d];
      }
      return new Source(0, laneAt(at, whole));
    };
  }

  /** Operand 0 is the part, and operand 1 the whole. */
  private static IntFunction<Source> overlay(long[] whole, long[] offsets, long[] part) {
    return lane -> {
      long[] at = coordinates(lane, whole, whole.length);
      for (int d = 0; d < at.length; d++) {
        at[d] -= d < offsets.length ? offsets[d] : 0;
        int inPart = d - (whole.length - part.length);
        if (at[d] < 0 || at[d] >= (inPart < 0 ? 1 : part[inPart])) {
          return new Source(1, lane);
        }
      }
      return new Source(0, laneAt(at, part));
    };
  }
}
