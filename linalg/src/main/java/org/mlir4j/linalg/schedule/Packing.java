package org.mlir4j.linalg.schedule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.func.Outlining;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.linalg.schedule.nest.Index;

/**
 * How {@link Gemm} copies a block of an input into a dense buffer.
 *
 * @param cast the op that turns an element into a factor, if it is not one as it is
 */
record Packing(Type source, @Nullable Operation cast) {
  /** Shorter runs are copied element by element. */
  private static final int SHORTEST_RUN = 8;

  Type target() {
    return cast == null ? source : cast.resultAt(0).type();
  }

  /** The same for all that pack alike. */
  String name() {
    return cast == null
        ? source.toString()
        : source + "_" + cast.opName().replace("arith.", "") + "_" + target();
  }

  /**
   * Copies the rows and columns between some bounds to a buffer from a position on, with rows a
   * stride apart.
   */
  static void call(
      Outlining.Outlined function,
      Gemm.Matrix from,
      Index top,
      Index bottom,
      Index left,
      Index right,
      Value buffer,
      Index position,
      int stride) {
    Builder builder = top.builder();
    function.call(
        builder,
        Stream.of(
                from.parts(),
                List.of(buffer),
                Index.values(
                    List.of(top, bottom, left, right, position, Index.of(builder, stride))))
            .flatMap(List::stream)
            .toArray(Value[]::new));
  }

  Outlining.Outlined function(Scheduler scheduler, Operation near) {
    List<Type> types = new ArrayList<>(Gemm.Matrix.types(source));
    types.add(Gemm.flat(target()));
    types.addAll(Collections.nCopies(6, source.context().index()));
    return scheduler.shared(
        near,
        "gemm_pack_" + name(),
        types,
        (builder, arguments) -> {
          Gemm.Matrix from = Gemm.Matrix.of(arguments, 0);
          List<Index> numbers =
              Index.of(builder, arguments.subList(Gemm.Matrix.PARTS + 1, arguments.size()));
          Copy block =
              new Copy(
                  from,
                  numbers.get(0),
                  numbers.get(1),
                  numbers.get(2),
                  numbers.get(3),
                  arguments.get(Gemm.Matrix.PARTS),
                  numbers.get(4),
                  numbers.get(5));
          Runnable singly =
              () ->
                  block.left.until(
                      block.right,
                      1,
                      column ->
                          block.eachRow(
                              column,
                              (at, to) -> {
                                Value value = MemRef.load(builder, from.data(), at.value());
                                MemRef.store(
                                    builder,
                                    cast == null
                                        ? value
                                        : builder
                                            .insert(
                                                cast.copyWith(List.of(value), cast.resultTypes()))
                                            .resultAt(0),
                                    block.buffer,
                                    to.value());
                              }));
          if (cast == null) {
            Scf.branch(
                builder,
                new Index(builder, from.run())
                    .compare(CmpIPredicate.SGE, Index.of(builder, SHORTEST_RUN)),
                block::copyRuns,
                singly);
          } else {
            singly.run();
          }
        });
  }

  private record Copy(
      Gemm.Matrix from,
      Index top,
      Index bottom,
      Index left,
      Index right,
      Value buffer,
      Index position,
      Index stride) {
    /** Gives, for each row, where its element in a column is and where that goes. */
    void eachRow(Index column, BiConsumer<Index, Index> body) {
      Index start = new Index(top.builder(), from.base()).plus(column.lookUp(from.columns()));
      top.until(
          bottom,
          1,
          row ->
              body.accept(
                  start.plus(row.lookUp(from.rows())),
                  position.plus(column.minus(left)).plus(row.minus(top).times(stride))));
    }

    void copyRuns() {
      Index run = new Index(top.builder(), from.run());
      left.over(run)
          .until(
              right.piecesOf(run),
              1,
              number -> {
                Index first = number.times(run).max(left);
                Index length = number.plus(1).times(run).min(right).minus(first);
                eachRow(
                    first,
                    (at, to) ->
                        MemRef.copy(
                            top.builder(),
                            slice(from.data(), at, length),
                            slice(buffer, to, length)));
              });
    }

    private static Value slice(Value flat, Index start, Index length) {
      return MemRef.subview(
          start.builder(),
          flat,
          Slice.contiguous(flat.context(), List.of(start.number()), List.of(length.number())));
    }
  }
}
