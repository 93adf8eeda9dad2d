package org.mlir4j.linalg.schedule;

import java.util.List;
import java.util.stream.Stream;
import org.mlir4j.dialects.func.Outlining;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.schedule.nest.Index;

/**
 * The functions that multiply matrices of one element type. Every contraction and convolution
 * shares them, so a JIT warms them up once.
 *
 * <p>They see an operand as a flat buffer and two tables: element {@code (i, j)} lies at {@code
 * base + rows[i] + columns[j]}. Blocks of both inputs are packed, and a tile of the result is
 * summed in registers.
 */
final class Gemm {
  /** Tiles in the height of a packed block of the left input, which stays in the second level. */
  private static final int TILES_PER_BLOCK = 8;

  /** Panels in the width of one task. */
  private static final int PANELS_PER_TASK = 32;

  /** Tasks are made narrower until there are about this many. */
  private static final int ENOUGH_TASKS = 8;

  /**
   * An operand.
   *
   * @param run the columns lie next to each other in runs of this many
   */
  record Matrix(Value data, Value base, Value rows, Value columns, Value run) {
    static final int PARTS = 5;

    static List<Type> types(Type element) {
      Type index = element.context().index();
      return List.of(flat(element), index, flat(index), flat(index), index);
    }

    static Matrix of(List<Value> parts, int number) {
      int at = number * PARTS;
      return new Matrix(
          parts.get(at),
          parts.get(at + 1),
          parts.get(at + 2),
          parts.get(at + 3),
          parts.get(at + 4));
    }

    Index height(Builder builder) {
      return new Index(builder, MemRef.dim(builder, rows, 0));
    }

    Index width(Builder builder) {
      return new Index(builder, MemRef.dim(builder, columns, 0));
    }

    List<Value> parts() {
      return List.of(data, base, rows, columns, run);
    }
  }

  private final Scheduler scheduler;
  private final Operation near;
  private final Type element;
  private final GemmTile tiles;

  Gemm(Scheduler scheduler, Operation near, Type element) {
    this.scheduler = scheduler;
    this.near = near;
    this.element = element;
    tiles = new GemmTile(scheduler, near, element);
  }

  static MemRefType flat(Type element) {
    return MemRefType.get(element, ShapedType.DYNAMIC);
  }

  /** The function that adds the product of two matrices to a third. */
  Outlining.Outlined product(Packing left, Packing right) {
    List<Type> types =
        Stream.of(left.source(), right.source(), element)
            .flatMap(type -> Matrix.types(type).stream())
            .toList();
    return scheduler.shared(
        near,
        "gemm_" + left.name() + "_" + right.name(),
        types,
        (builder, parts) ->
            multiply(
                builder,
                left.function(scheduler, near),
                right.function(scheduler, near),
                Matrix.of(parts, 0),
                Matrix.of(parts, 1),
                Matrix.of(parts, 2)));
  }

  private void multiply(
      Builder builder,
      Outlining.Outlined packLeft,
      Outlining.Outlined packRight,
      Matrix a,
      Matrix b,
      Matrix c) {
    Index columns = c.width(builder);
    Index inner = b.height(builder);
    Index panels = columns.piecesOf(tiles.width);
    Value packed =
        MemRef.alloc(
            builder,
            flat(element),
            panels.times(inner).plus(tiles.depth).times(tiles.width).value());
    scheduler.spread(
        builder,
        List.of(panels),
        panel -> {
          Index first = panel.getFirst().times(tiles.width);
          Packing.call(
              packRight,
              b,
              Index.of(builder, 0),
              inner,
              first,
              first.plus(tiles.width).min(columns),
              packed,
              first.times(inner),
              tiles.width);
        });
    Index rows = c.height(builder);
    Index blocks = rows.piecesOf(blockHeight());
    Index across =
        Index.of(builder, ENOUGH_TASKS)
            .piecesOf(blocks.max(1))
            .max(panels.piecesOf(PANELS_PER_TASK))
            .min(panels);
    scheduler.spread(
        builder,
        List.of(across, blocks),
        numbers -> {
          Index top = numbers.get(1).times(blockHeight());
          Task task =
              new Task(
                  top,
                  top.plus(blockHeight()).min(rows),
                  numbers.get(0).times(panels).over(across),
                  numbers.get(0).plus(1).times(panels).over(across));
          run(task, packLeft, a, packed, inner, c);
        });
    MemRef.dealloc(builder, packed);
  }

  private int blockHeight() {
    return TILES_PER_BLOCK * tiles.height;
  }

  /** The rows and the panels of the result that one thread does at a time. */
  private record Task(Index top, Index bottom, Index firstPanel, Index endPanel) {}

  /** Packs one block of the left input after another, and multiplies each by the packed panels. */
  private void run(
      Task task, Outlining.Outlined packLeft, Matrix a, Value packed, Index inner, Matrix c) {
    Builder builder = inner.builder();
    Index zero = Index.of(builder, 0);
    Value block =
        MemRef.alloc(
            builder, flat(element), Index.of(builder, (long) blockHeight() * tiles.depth).value());
    zero.until(
        inner,
        tiles.depth,
        front -> {
          Index back = front.plus(tiles.depth).min(inner);
          Packing.call(packLeft, a, task.top, task.bottom, front, back, block, zero, tiles.depth);
          task.firstPanel.until(
              task.endPanel,
              1,
              panel ->
                  task.top.until(
                      task.bottom,
                      tiles.height,
                      row -> {
                        Value left =
                            tiles.window(
                                block,
                                row.minus(task.top).times(tiles.depth),
                                tiles.height,
                                tiles.depth);
                        Value right =
                            tiles.window(
                                packed,
                                panel.times(inner).plus(front).times(tiles.width),
                                tiles.depth,
                                tiles.width);
                        tiles.add(c, row, panel.times(tiles.width), left, right, back.minus(front));
                      }));
        });
    MemRef.dealloc(builder, block);
  }
}
