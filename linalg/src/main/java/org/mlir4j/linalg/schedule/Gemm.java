package org.mlir4j.linalg.schedule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.func.Outlining;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.dialects.ub.Ub;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.VectorType;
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
  /** The depth of a packed block: a panel of the right input then fits the first-level cache. */
  private static final int DEPTH_BYTES = 1024;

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

    List<Value> parts() {
      return List.of(data, base, rows, columns, run);
    }
  }

  private final Scheduler scheduler;
  private final Operation near;
  private final Type element;
  private final int lanes;
  private final int depth;

  /** A tile is two registers wide, and takes half of all registers. */
  private final int height;

  private final int width;

  Gemm(Scheduler scheduler, Operation near, Type element) {
    this.scheduler = scheduler;
    this.near = near;
    this.element = element;
    lanes = scheduler.machine().lanes(element);
    depth = DEPTH_BYTES * Byte.SIZE / Machine.bitsOf(element);
    height = scheduler.machine().registers() / 4;
    width = 2 * lanes;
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
    Index zero = Index.of(builder, 0);
    Index rows = length(builder, c.rows);
    Index columns = length(builder, c.columns);
    Index inner = length(builder, b.rows);
    Index panels = columns.piecesOf(width);
    Value packed =
        MemRef.alloc(builder, flat(element), panels.times(inner).plus(depth).times(width).value());
    scheduler.spread(
        builder,
        List.of(panels),
        panel -> {
          Index first = panel.getFirst().times(width);
          Packing.call(
              packRight,
              b,
              zero,
              inner,
              first,
              first.plus(width).min(columns),
              packed,
              first.times(inner),
              width);
        });
    int blockHeight = TILES_PER_BLOCK * height;
    Index blocks = rows.piecesOf(blockHeight);
    Index across =
        Index.of(builder, ENOUGH_TASKS)
            .piecesOf(blocks.max(1))
            .max(panels.piecesOf(PANELS_PER_TASK))
            .min(panels);
    scheduler.spread(
        builder,
        List.of(across, blocks),
        task -> {
          Index top = task.get(1).times(blockHeight);
          Index bottom = top.plus(blockHeight).min(rows);
          Value block =
              MemRef.alloc(
                  builder, flat(element), Index.of(builder, (long) blockHeight * depth).value());
          zero.until(
              inner,
              depth,
              front -> {
                Index back = front.plus(depth).min(inner);
                Packing.call(packLeft, a, top, bottom, front, back, block, zero, depth);
                task.get(0)
                    .times(panels)
                    .over(across)
                    .until(
                        task.get(0).plus(1).times(panels).over(across),
                        1,
                        panel ->
                            top.until(
                                bottom,
                                height,
                                row ->
                                    tile(
                                        c,
                                        row,
                                        panel.times(width),
                                        window(block, row.minus(top).times(depth), height, depth),
                                        window(
                                            packed,
                                            panel.times(inner).plus(front).times(width),
                                            depth,
                                            width),
                                        back.minus(front))));
              });
          MemRef.dealloc(builder, block);
        });
    MemRef.dealloc(builder, packed);
  }

  private static Index length(Builder builder, Value table) {
    return new Index(builder, MemRef.dim(builder, table, 0));
  }

  private MemRefType windowType(int rows, int columns) {
    return MemRefType.get(element, rows, columns)
        .withLayout(StridedLayoutAttr.get(element.context(), ShapedType.DYNAMIC, columns, 1));
  }

  private Value window(Value buffer, Index start, int rows, int columns) {
    Builder builder = start.builder();
    return MemRef.reinterpretCast(
        builder,
        windowType(rows, columns),
        buffer,
        new Slice(
            List.of(start.value()),
            constants(builder, rows, columns),
            constants(builder, columns, 1)));
  }

  private static List<FoldResult> constants(Builder builder, long... numbers) {
    return MixedValues.of(builder.context(), numbers, List.of());
  }

  /**
   * A tile that overhangs the result, or whose columns are apart, is summed aside and then added.
   */
  private void tile(Matrix c, Index row, Index column, Value left, Value right, Index steps) {
    Builder builder = row.builder();
    Index rows = length(builder, c.rows).minus(row).min(height);
    Index columns = length(builder, c.columns).minus(column).min(width);
    Index run = new Index(builder, c.run);
    Index base = new Index(builder, c.base);
    Value whole =
        Arith.andi(
            builder,
            rows.compare(CmpIPredicate.EQ, Index.of(builder, height)),
            column.over(run).plus(1).times(run).compare(CmpIPredicate.SGE, column.plus(width)));
    Scf.branch(
        builder,
        whole,
        () ->
            kernel()
                .call(
                    builder,
                    left,
                    right,
                    steps.value(),
                    c.data,
                    base.plus(column.lookUp(c.columns)).value(),
                    c.rows,
                    row.value()),
        () -> {
          Index zero = Index.of(builder, 0);
          Value sums =
              MemRef.alloc(
                  builder, flat(element), Index.of(builder, (long) height * width).value());
          Value starts =
              MemRef.alloc(
                  builder, flat(builder.context().index()), Index.of(builder, height).value());
          Index.of(builder, (long) height * width)
              .count(at -> MemRef.store(builder, nothing(builder, element), sums, at.value()));
          Index.of(builder, height)
              .count(i -> MemRef.store(builder, i.times(width).value(), starts, i.value()));
          kernel()
              .call(builder, left, right, steps.value(), sums, zero.value(), starts, zero.value());
          rows.count(i -> {
            Index start = base.plus(row.plus(i).lookUp(c.rows));
            columns
                .max(0)
                .count(j -> {
                  Value at = start.plus(column.plus(j).lookUp(c.columns)).value();
                  MemRef.store(
                      builder,
                      add(
                          builder,
                          MemRef.load(builder, c.data, at),
                          MemRef.load(builder, sums, i.times(width).plus(j).value())),
                      c.data,
                      at);
                });
          });
          MemRef.dealloc(builder, starts);
          MemRef.dealloc(builder, sums);
        });
  }

  private Value add(Builder builder, Value a, Value b) {
    return CombiningKind.ADD.combine(builder, a, b);
  }

  private Value nothing(Builder builder, Type type) {
    return element instanceof FloatType
        ? Arith.constantFloat(builder, type, -0.0)
        : Arith.constantInt(builder, type, 0);
  }

  /**
   * Takes a tile's two packed inputs, their depth, and the result's buffer, base, table of rows and
   * first row.
   */
  private Outlining.Outlined kernel() {
    Type index = element.context().index();
    VectorType register = VectorType.get(element, lanes);
    List<Type> types =
        List.of(
            windowType(height, depth),
            windowType(depth, width),
            index,
            flat(element),
            index,
            flat(index),
            index);
    return scheduler.shared(
        near,
        "gemm_kernel_" + element,
        types,
        (builder, in) -> {
          Index zero = Index.of(builder, 0);
          List<Value> sums =
              Scf.forLoop(
                  builder,
                  zero.value(),
                  new Index(builder, in.get(2)).min(depth).max(0).value(),
                  zero.plus(1).value(),
                  Collections.nCopies(2 * height, nothing(builder, register)),
                  (_, k, carried) -> {
                    List<Value> halves =
                        Stream.of(0, lanes)
                            .map(j -> read(builder, register, in.get(1), k, zero.plus(j).value()))
                            .toList();
                    List<Value> next = new ArrayList<>();
                    for (int i = 0; i < height; i++) {
                      Value factor =
                          Vector.broadcast(
                              builder,
                              register,
                              MemRef.load(builder, in.get(0), zero.plus(i).value(), k));
                      for (Value half : halves) {
                        Value sum = carried.get(next.size());
                        next.add(
                            element instanceof FloatType
                                ? Vector.fma(builder, factor, half, sum)
                                : add(builder, Arith.muli(builder, factor, half), sum));
                      }
                    }
                    return next;
                  });
          for (int i = 0; i < height; i++) {
            Index start =
                new Index(builder, in.get(4))
                    .plus(new Index(builder, in.get(6)).plus(i).lookUp(in.get(5)));
            for (int half = 0; half < 2; half++) {
              Value at = start.plus((long) half * lanes).value();
              Vector.transferWrite(
                  builder,
                  add(builder, read(builder, register, in.get(3), at), sums.get(2 * i + half)),
                  in.get(3),
                  List.of(at),
                  true);
            }
          }
        });
  }

  private Value read(Builder builder, VectorType type, Value buffer, Value... indices) {
    return Vector.transferRead(
        builder, type, buffer, List.of(indices), Ub.poison(builder, element), true);
  }
}
