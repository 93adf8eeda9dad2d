package org.mlir4j.dialects.vector;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.VectorType;

/** Works out which element of the arguments, or which constant, stands in each lane of a value. */
final class Rearranged {
  private final Map<Value, long[]> known = new HashMap<>();

  long[] lanes(Value value) {
    long[] lanes = known.get(value);
    if (lanes == null) {
      long[] shape = shapeOf(value);
      lanes =
          LongStream.range(0, Positions.count(value.type()))
              .map(n -> lane(value, Positions.unflatten(n, shape)))
              .toArray();
      known.put(value, lanes);
    }
    return lanes;
  }

  static long[] shapeOf(Value value) {
    return value.type() instanceof VectorType type ? type.shape() : new long[0];
  }

  private long at(Value value, long[] position) {
    return lanes(value)[(int) Positions.flatten(position, shapeOf(value))];
  }

  private long lane(Value value, long[] at) {
    int number = (int) Positions.flatten(at, shapeOf(value));
    if (value instanceof BlockArgument argument) {
      return 1000L * (argument.index() + 1) + number;
    }
    if (value.constant() != null) {
      return ((IntegerAttr)
              (value.constant() instanceof DenseElementsAttr dense
                  ? dense.elementAt(number)
                  : value.constant()))
          .longValue();
    }
    return switch (value.definingOp()) {
      case ShapeCastOp op -> lanes(op.source())[number];
      case FromElementsOp op -> lanes(op.operandAt(number))[0];
      case ToElementsOp op -> lanes(op.source())[((OpResult) value).index()];
      case InterleaveOp op -> lanes(op.operandAt(number % 2))[number / 2];
      case TransposeOp op -> at(op.vector(), op.unpermute(at));
      case ExtractOp op -> at(op.source(), Positions.join(op.staticPosition(), at));
      case ExtractStridedSliceOp op ->
          at(
              op.source(),
              IntStream.range(0, at.length)
                  .mapToLong(i -> at[i] + (i < op.offsets().length ? op.offsets()[i] : 0))
                  .toArray());
      case InsertOp op -> inserted(op.valueToStore(), op.dest(), op.staticPosition(), at);
      case InsertStridedSliceOp op -> inserted(op.valueToStore(), op.dest(), op.offsets(), at);
      case BroadcastOp op -> {
        long[] from = shapeOf(op.source());
        yield at(
            op.source(),
            IntStream.range(0, from.length)
                .mapToLong(i -> at[at.length - from.length + i] % from[i])
                .toArray());
      }
      case ShuffleOp op -> {
        long row = op.mask()[(int) at[0]];
        long split = ShuffleOp.rowCount(op.v1());
        at[0] = row < split ? row : row - split;
        yield at(row < split ? op.v1() : op.v2(), at);
      }
      default -> throw new AssertionError(value.definingOp());
    };
  }

  private long inserted(Value part, Value dest, long[] offsets, long[] at) {
    long[] inside = StridedSlices.minus(at, Arrays.copyOf(offsets, at.length));
    long[] shape = shapeOf(part);
    int leading = at.length - shape.length;
    boolean hit =
        IntStream.range(0, at.length)
            .allMatch(i -> inside[i] >= 0 && inside[i] < (i < leading ? 1 : shape[i - leading]));
    return hit ? at(part, Arrays.copyOfRange(inside, leading, at.length)) : at(dest, at);
  }
}
