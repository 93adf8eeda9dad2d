package org.mlir4j.gpu.schedule;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.gpu.Gpu;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.linalg.schedule.nest.Index;

/**
 * A kernel for an elementwise op with inputs whose rows run across the result's. It turns squares
 * of them in workgroup memory, so that both are walked along their rows.
 */
final class TiledTranspose {
  private static final int SIDE = 32;
  private static final int ROWS_AT_ONCE = Nest.THREADS / SIDE;
  private static final int MOST_TURNED = 2;

  private TiledTranspose() {}

  static boolean build(Nest nest) {
    if (!nest.reduced.isEmpty() || nest.parallel.size() < 2) {
      return false;
    }
    int along = nest.parallel.getLast();
    List<Integer> crossing =
        IntStream.range(0, nest.op.inputs().size())
            .filter(i ->
                nest.op.readsOperand(i)
                    && nest.subscripts.get(i).uses(along)
                    && nest.fastest(i) >= 0
                    && !nest.subscripts.get(i).runsAlong(along))
            .boxed()
            .toList();
    if (crossing.isEmpty()) {
      return false;
    }
    int across = nest.fastest(crossing.getFirst());
    if (nest.ranges.get(along).isKnownBelow(SIDE / 2)
        || nest.ranges.get(across).isKnownBelow(SIDE / 2)) {
      return false;
    }
    build(
        nest,
        along,
        across,
        crossing.stream().filter(i -> nest.fastest(i) == across).limit(MOST_TURNED).toList());
    return true;
  }

  private static void build(Nest nest, int along, int across, List<Integer> turned) {
    Builder builder = nest.builder;
    List<Integer> others =
        nest.parallel.stream().filter(loop -> loop != along && loop != across).toList();
    Index width = nest.ranges.get(along);
    Index height = nest.ranges.get(across);
    Index columns = width.piecesOf(SIDE);
    Index rows = height.piecesOf(SIDE);
    nest.launch(
        nest.count(others).times(rows).times(columns),
        (group, block) -> {
          Index left = block.modulo(columns).times(SIDE);
          Index top = block.wholePieces(columns).modulo(rows).times(SIDE);
          List<Index> plane =
              nest.with(nest.origin(), others, block.wholePieces(columns.times(rows)));
          BiFunction<Index, Index, List<Index>> at =
              (row, column) ->
                  nest.with(
                      nest.with(plane, List.of(across), nest.clamp(top.plus(row), height, SIDE)),
                      List.of(along),
                      nest.clamp(left.plus(column), width, SIDE));
          Index lane = group.thread().modulo(SIDE);
          List<Index> lines =
              IntStream.range(0, SIDE / ROWS_AT_ONCE)
                  .mapToObj(i -> group.thread().wholePieces(SIDE).plus((long) i * ROWS_AT_ONCE))
                  .toList();
          Map<Integer, Value> squares = new HashMap<>();
          for (int input : turned) {
            // The spare column puts the elements of a column in different banks.
            Value square = group.buffer(nest.op.matchingArgument(input).type(), SIDE, SIDE + 1);
            lines.forEach(line ->
                MemRef.store(
                    builder,
                    nest.element(input, at.apply(lane, line)),
                    square,
                    lane.value(),
                    line.value()));
            squares.put(input, square);
          }
          Gpu.barrier(builder);
          for (Index line : lines) {
            List<Index> point = at.apply(line, lane);
            List<Value> results =
                nest.step(
                    IntStream.range(0, nest.op.inputs().size())
                        .mapToObj(i ->
                            squares.containsKey(i)
                                ? MemRef.load(builder, squares.get(i), line.value(), lane.value())
                                : nest.element(i, point))
                        .toList(),
                    nest.inits(point),
                    point);
            nest.ifBelow(
                top.plus(line),
                height,
                nest.constant(SIDE),
                () ->
                    nest.ifBelow(
                        left.plus(lane),
                        width,
                        nest.constant(SIDE),
                        () -> nest.store(results, point)));
          }
        });
  }
}
