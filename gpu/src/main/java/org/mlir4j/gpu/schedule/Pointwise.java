package org.mlir4j.gpu.schedule;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.ir.Value;
import org.mlir4j.linalg.schedule.nest.Index;

/**
 * A kernel in which each result is one thread's work. Neighbouring threads have neighbouring
 * results.
 */
final class Pointwise {
  /** A thread loads for so many results before it stores any, which keeps the memory busy. */
  private static final int AT_ONCE = 4;

  /** Fewer results would leave parts of a device without work. */
  private static final long MANY = 1 << 18;

  private Pointwise() {}

  static void build(Nest nest) {
    Index count = nest.count(nest.parallel);
    int each = nest.reduced.isEmpty() && !count.isKnownBelow(MANY) ? AT_ONCE : 1;
    long tile = (long) each * Nest.THREADS;
    nest.launch(
        count.piecesOf(tile),
        (group, block) -> {
          Index first = block.times(tile).plus(group.thread());
          List<Index> numbers =
              IntStream.range(0, each).mapToObj(i -> first.plus((long) i * Nest.THREADS)).toList();
          List<List<Index>> points =
              numbers.stream()
                  .map(number ->
                      nest.with(nest.origin(), nest.parallel, nest.clamp(number, count, tile)))
                  .toList();
          List<List<Value>> results =
              points.stream()
                  .map(point -> iterate(nest, nest.reduced, point, nest.inits(point)))
                  .toList();
          IntStream.range(0, each)
              .forEach(i ->
                  nest.ifBelow(
                      numbers.get(i),
                      count,
                      nest.constant(tile),
                      () -> nest.store(results.get(i), points.get(i))));
        });
  }

  /** An op that is no plain reduction needs its iterations in the order of its loops. */
  private static List<Value> iterate(
      Nest nest, List<Integer> loops, List<Index> point, List<Value> carried) {
    if (loops.isEmpty()) {
      return nest.step(nest.inputs(point), carried, point);
    }
    int outer = Collections.min(loops);
    return Scf.forLoop(
        nest.builder,
        nest.constant(0).value(),
        nest.ranges.get(outer).value(),
        nest.constant(1).value(),
        carried,
        (builder, index, values) ->
            iterate(
                nest,
                loops.stream().filter(loop -> loop != outer).toList(),
                nest.with(point, List.of(outer), new Index(builder, index)),
                values));
  }
}
