package org.mlir4j.linalg.schedule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.ub.Ub;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.schedule.nest.Index;
import org.mlir4j.linalg.schedule.nest.Iterations;
import org.mlir4j.linalg.schedule.nest.Subscripts;

/**
 * A copy whose source and target run along different loops. It goes in squares, which are read row
 * by row, turned in vector registers, and written row by row.
 */
final class Transposition {
  /** Larger squares take the JIT too long. */
  private static final int LONGEST_SIDE = 8;

  private static final int SHORTEST_SIDE = 4;

  /**
   * The side of what one thread does at a time. The runs in it are long enough to be prefetched.
   */
  private static final long TILE = 256;

  /** Smaller copies do not repay warming up vector code. */
  private static final long LEAST_ELEMENTS = 1 << 16;

  private final StructuredOp op;
  private final List<Subscripts> subscripts;

  /** The last loop runs along the target, and the one before it along the source. */
  private final List<Integer> loops;

  /** How many rows and columns a square has. */
  private final int side;

  private Transposition(
      StructuredOp op, List<Subscripts> subscripts, List<Integer> loops, int side) {
    this.op = op;
    this.subscripts = subscripts;
    this.loops = loops;
    this.side = side;
  }

  /** Builds the loops before an op, if it is such a copy and large enough. */
  static boolean schedule(
      StructuredOp op, List<Subscripts> subscripts, NestPlan plan, Scheduler scheduler) {
    if (plan.blocked().isEmpty()
        || plan.inRegisters() != op.loopCount()
        || !isCopy(op)
        || !subscripts.getLast().runsAlong(plan.blocked().getLast())
        || Iterations.count(op, LEAST_ELEMENTS) * Work.repetitions(op) < LEAST_ELEMENTS) {
      return false;
    }
    int side = Math.min(LONGEST_SIDE, scheduler.machine().lanes(op.yielded(0).type()));
    if (side < SHORTEST_SIDE
        || plan.blocked().stream()
            .anyMatch(loop -> Iterations.count(op, List.of(loop), side) < side)) {
      return false;
    }
    new Transposition(op, subscripts, plan.order(), side).build(scheduler);
    return true;
  }

  private static boolean isCopy(StructuredOp op) {
    return op.operandCount() == 2
        && op.inits().size() == 1
        && op.body().hasOneOp()
        && op.yielded(0) == op.matchingArgument(0)
        && Machine.hasLanesOf(op.yielded(0).type())
        && op.allOperands().stream()
            .allMatch(operand ->
                operand.type() instanceof MemRefType type && Variance.hasDenseRows(type));
  }

  private void build(Scheduler scheduler) {
    Builder builder = Builder.before(op).locateAt(op);
    List<Index> ranges = Index.of(builder, op.loopRanges(builder));
    List<Index> counts = new ArrayList<>(loops.stream().map(ranges::get).toList());
    Index columns = counts.removeLast();
    Index rows = counts.removeLast();
    int outer = counts.size();
    counts.addAll(List.of(rows.piecesOf(TILE), columns.piecesOf(TILE)));
    scheduler.spread(
        builder,
        counts,
        numbers -> {
          Index top = numbers.get(outer).times(TILE).min(rows);
          Index left = numbers.getLast().times(TILE).min(columns);
          tile(
              scheduler,
              numbers.subList(0, outer),
              new Area(top, top.plus(TILE).min(rows), left, left.plus(TILE).min(columns)));
        });
  }

  /** Some rows and columns of the target. */
  private record Area(Index top, Index bottom, Index left, Index right) {
    void forEach(int step, BiConsumer<Index, Index> body) {
      top.until(bottom, step, row -> left.until(right, step, column -> body.accept(row, column)));
    }
  }

  /** The whole squares, in a function of their own, and then the two edges that they leave. */
  private void tile(Scheduler scheduler, List<Index> outer, Area tile) {
    Builder builder = tile.top.builder();
    Index lower = tile.top.plus(tile.bottom.minus(tile.top).over(side).times(side));
    Index further = tile.left.plus(tile.right.minus(tile.left).over(side).times(side));
    scheduler
        .outline(
            op,
            "lanes",
            List.of(),
            (inner, _) -> {
              builder.preserving(() -> {
                builder.insertAtEnd(inner.insertionBlock());
                new Area(tile.top, lower, tile.left, further)
                    .forEach(side, (row, column) -> square(outer, row, column));
              });
              return List.of();
            })
        .call(builder);
    for (Area edge :
        List.of(
            new Area(tile.top, lower, further, tile.right),
            new Area(lower, tile.bottom, tile.left, tile.right))) {
      edge.forEach(
          1,
          (row, column) -> {
            Value element = MemRef.load(builder, op.operandAt(0), place(0, outer, row, column));
            MemRef.store(builder, element, op.operandAt(1), place(1, outer, row, column));
          });
    }
  }

  /** The subscripts of an operand at these indices of the loops. */
  private List<Value> place(int operand, List<Index> outer, Index row, Index column) {
    List<Index> indices = Stream.concat(outer.stream(), Stream.of(row, column)).toList();
    return Index.values(
        subscripts.get(operand).at(row.builder(), loop -> indices.get(loops.indexOf(loop))));
  }

  private void square(List<Index> outer, Index top, Index left) {
    Builder builder = top.builder();
    Type element = op.yielded(0).type();
    Value[] rows = new Value[side];
    Arrays.setAll(
        rows,
        i ->
            Vector.transferRead(
                builder,
                VectorType.get(element, side),
                op.operandAt(0),
                place(0, outer, top, left.plus(i)),
                Ub.poison(builder, element),
                true));
    for (int bit = 1; bit < side; bit *= 2) {
      exchange(builder, rows, bit);
    }
    for (int i = 0; i < side; i++) {
      Vector.transferWrite(
          builder, rows[i], op.operandAt(1), place(1, outer, top.plus(i), left), true);
    }
  }

  /** Swaps one bit of each element's row number with the same bit of its column number. */
  private void exchange(Builder builder, Value[] rows, int bit) {
    for (int row = 0; row < side; row++) {
      if ((row & bit) == 0) {
        Value upper = rows[row];
        Value lower = rows[row + bit];
        rows[row] =
            Vector.shuffle(
                builder,
                upper,
                lower,
                mask(column -> (column & bit) == 0 ? column : side + column - bit));
        rows[row + bit] =
            Vector.shuffle(
                builder,
                upper,
                lower,
                mask(column -> (column & bit) == 0 ? column + bit : side + column));
      }
    }
  }

  private long[] mask(IntUnaryOperator source) {
    return IntStream.range(0, side).map(source).asLongStream().toArray();
  }
}
