package org.mlir4j.linalg.schedule;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.mlir4j.dialects.Reassociation;
import org.mlir4j.dialects.func.Outlining;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.schedule.nest.Index;
import org.mlir4j.linalg.schedule.nest.Iterations;
import org.mlir4j.linalg.transform.LoopNests;

/**
 * A structured op on dense buffers whose rows are too short for a vector. It takes as many rows at
 * a time as a register has lanes, and reads them as one long vector.
 */
final class ShortRows {
  private static final long LONGEST_ROW = 15;
  private static final long LEAST_ELEMENTS = 1 << 16;

  /** What an operand has an element for. */
  enum Shape {
    ELEMENT,
    ROW,
    COLUMN,
    SCALAR
  }

  private final StructuredOp op;
  private final List<Shape> shapes;
  private final int length;
  private final Builder builder;
  private final List<Value> flat = new ArrayList<>();

  private ShortRows(StructuredOp op, List<Shape> shapes, int length) {
    this.op = op;
    this.shapes = shapes;
    this.length = length;
    builder = Builder.before(op).locateAt(op);
  }

  /** Builds the loops before an op whose iterations are independent, if it is such an op. */
  static boolean schedule(StructuredOp op, Scheduler scheduler) {
    long[] ranges = op.staticLoopRanges();
    long length = ranges[ranges.length - 1];
    if (ranges.length < 2
        || length < 2
        || length > LONGEST_ROW
        || op.inits().size() != 1
        || Iterations.count(op, LEAST_ELEMENTS) < LEAST_ELEMENTS) {
      return false;
    }
    List<Shape> shapes =
        IntStream.range(0, op.operandCount())
            .mapToObj(i -> shapeOf(op, i))
            .flatMap(Optional::stream)
            .toList();
    RowLanes body =
        shapes.size() == op.operandCount()
            ? RowLanes.of(op, shapes, (int) length, scheduler.machine())
            : null;
    if (body != null) {
      new ShortRows(op, shapes, (int) length).build(body, scheduler);
    }
    return body != null;
  }

  /**
   * Only the first dimension may be dynamic, so that operands cannot disagree on where a row
   * starts.
   */
  private static Optional<Shape> shapeOf(StructuredOp op, int operand) {
    if (!(op.operandAt(operand).type() instanceof MemRefType type)) {
      return Optional.of(Shape.SCALAR);
    }
    AffineMap map = op.indexingMap(operand);
    int last = op.loopCount() - 1;
    boolean leading = IntStream.range(0, map.resultCount()).allMatch(d -> map.dimPosition(d) == d);
    if (!type.hasIdentityLayout()
        || IntStream.range(1, type.rank()).anyMatch(d -> type.size(d) == ShapedType.DYNAMIC)) {
      return Optional.empty();
    }
    return leading && type.rank() >= last
        ? Optional.of(type.rank() > last ? Shape.ELEMENT : Shape.ROW)
        : type.rank() == 1 && map.dimPosition(0) == last
            ? Optional.of(Shape.COLUMN)
            : Optional.empty();
  }

  private void build(RowLanes body, Scheduler scheduler) {
    int lanes = body.lanes();
    List<Index> ranges = Index.of(builder, op.loopRanges(builder));
    Index rows = Index.product(builder, ranges.stream().limit(ranges.size() - 1L));
    for (int i = 0; i < op.operandCount(); i++) {
      flat.add(flatten(i, lanes));
    }
    Index steps = rows.over(lanes);
    Type index = builder.context().index();
    Outlining.Outlined function =
        scheduler.outline(
            op,
            "lanes",
            List.of(index, index),
            (inner, bounds) -> {
              new Index(inner, bounds.get(0))
                  .until(
                      new Index(inner, bounds.get(1)),
                      1,
                      step ->
                          body.build(
                              inner,
                              flat,
                              i -> position(i, step.times(lanes), Index.of(inner, 0))));
              return List.of();
            });
    long tile = Scheduler.GRAIN / lanes / length;
    scheduler.spread(
        builder,
        List.of(steps.piecesOf(tile)),
        number -> {
          Index start = number.getFirst().times(tile).min(steps);
          function.call(builder, start.value(), start.plus(tile).min(steps).value());
        });
    steps
        .times(lanes)
        .until(rows, 1, row -> Index.of(builder, length).count(column -> scalar(row, column)));
    IntStream.range(0, flat.size())
        .filter(i -> shapes.get(i) == Shape.COLUMN)
        .forEach(i -> MemRef.dealloc(builder, flat.get(i)));
  }

  /**
   * An operand in one dimension. One with an element for each column is repeated for as many rows
   * as there are lanes.
   */
  private Value flatten(int operand, int lanes) {
    Value value = op.operandAt(operand);
    if (!(value.type() instanceof MemRefType type)) {
      return value;
    }
    if (shapes.get(operand) == Shape.COLUMN) {
      Value repeated =
          MemRef.alloc(builder, MemRefType.get(type.elementType(), (long) lanes * length));
      Index.of(builder, (long) lanes * length)
          .count(i ->
              MemRef.store(
                  builder,
                  MemRef.load(builder, value, i.modulo(length).value()),
                  repeated,
                  i.value()));
      return repeated;
    }
    return type.rank() == 1
        ? value
        : MemRef.collapseShape(
            builder,
            type.withShape(type.hasStaticShape() ? type.elementCount() : ShapedType.DYNAMIC),
            value,
            Reassociation.ofLengths(type.rank()));
  }

  private Value position(int operand, Index row, Index column) {
    return switch (shapes.get(operand)) {
      case ELEMENT -> row.times(length).plus(column).value();
      case ROW -> row.value();
      case COLUMN, SCALAR -> column.value();
    };
  }

  private void scalar(Index row, Index column) {
    List<Value> elements =
        IntStream.range(0, flat.size())
            .mapToObj(i ->
                shapes.get(i) == Shape.SCALAR
                    ? flat.get(i)
                    : MemRef.load(builder, flat.get(i), position(i, row, column)))
            .toList();
    MemRef.store(
        builder,
        LoopNests.emitScalarBody(builder, op, elements, List.of()).getFirst(),
        flat.getLast(),
        position(flat.size() - 1, row, column));
  }
}
