package org.mlir4j.linalg.schedule;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.Combiner;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.schedule.nest.Subscripts;

/**
 * The order of a structured op's loops, and what each is for.
 *
 * @param order the loops, outermost first
 * @param inRegisters the position from which on loops carry the elements of the inits
 * @param inLanes the loop whose iterations become the lanes of vectors, or -1
 * @param blocked two loops that are cut into squares, because operands run along different ones; or
 *     none
 * @param chunked the last loop, if it is a long sum that is done a few terms at a time, around the
 *     loop in lanes; or -1
 */
record NestPlan(
    List<Integer> order, int inRegisters, int inLanes, List<Integer> blocked, int chunked) {
  private NestPlan(List<Integer> order, int inRegisters, int inLanes, List<Integer> blocked) {
    this(order, inRegisters, inLanes, blocked, -1);
  }

  /** Up to so many terms of a sum, their rows stay in the cache while a column is walked. */
  private static final long SHORT_SUM = 64;

  /** A loop that is known to be shorter makes poor vectors. */
  private static final long FEWEST_LANES = 4;

  /** Each init must be indexed by the same loops, and by each of them once. */
  static NestPlan of(StructuredOp op, List<Subscripts> subscripts) {
    long[] ranges = op.staticLoopRanges();
    Subscripts result = subscripts.getLast();
    List<Integer> parallel =
        IntStream.range(0, ranges.length)
            .filter(result::uses)
            .boxed()
            .sorted(Comparator.comparingInt(result::dimensionOf))
            .toList();
    List<Integer> summed =
        IntStream.range(0, ranges.length).filter(loop -> !result.uses(loop)).boxed().toList();
    boolean mayReorder =
        IntStream.range(0, op.inits().size()).allMatch(i -> Combiner.of(op, i) != null);
    int inLanes =
        IntStream.range(0, ranges.length)
            .filter(loop ->
                (result.uses(loop) || mayReorder)
                    && (ranges[loop] == ShapedType.DYNAMIC || ranges[loop] >= FEWEST_LANES))
            .filter(loop ->
                subscripts.stream().allMatch(each -> each.runsAlong(loop) || !each.uses(loop)))
            .boxed()
            .max(
                Comparator.comparingLong(
                    loop -> subscripts.stream().filter(each -> each.runsAlong(loop)).count()))
            .orElse(-1);
    if (summed.contains(inLanes)) {
      return new NestPlan(
          join(parallel, last(summed, inLanes)), parallel.size(), inLanes, List.of());
    }
    if (inLanes >= 0) {
      double terms =
          summed.stream()
              .mapToDouble(loop ->
                  ranges[loop] == ShapedType.DYNAMIC ? Double.POSITIVE_INFINITY : ranges[loop])
              .reduce(1, (a, b) -> a * b);
      return terms <= SHORT_SUM
          ? new NestPlan(join(parallel, summed), parallel.size(), inLanes, List.of())
          : new NestPlan(
              last(last(join(parallel, summed), inLanes), summed.getLast()),
              ranges.length - 1,
              inLanes,
              List.of(),
              summed.getLast());
    }
    int across =
        parallel.stream()
            .filter(loop ->
                !result.runsAlong(loop)
                    && subscripts.stream().anyMatch(each -> each.runsAlong(loop)))
            .findFirst()
            .orElse(-1);
    return across < 0
        ? new NestPlan(join(parallel, summed), parallel.size(), -1, List.of())
        : new NestPlan(
            join(last(last(parallel, across), parallel.getLast()), summed),
            parallel.size(),
            -1,
            List.of(across, parallel.getLast()));
  }

  private static List<Integer> join(List<Integer> outer, List<Integer> inner) {
    return Stream.concat(outer.stream(), inner.stream()).toList();
  }

  private static List<Integer> last(List<Integer> loops, int moved) {
    return join(loops.stream().filter(loop -> loop != moved).toList(), List.of(moved));
  }
}
