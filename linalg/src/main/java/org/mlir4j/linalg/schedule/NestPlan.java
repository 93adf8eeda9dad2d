package org.mlir4j.linalg.schedule;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.Combiner;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.schedule.nest.Iterations;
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
    int inLanes = loopForLanes(op, subscripts);
    List<Integer> plain = join(parallel, summed);
    if (summed.contains(inLanes)) {
      return new NestPlan(last(plain, inLanes), parallel.size(), inLanes, List.of(), -1);
    }
    if (inLanes >= 0 && Iterations.count(op, summed, SHORT_SUM + 1) > SHORT_SUM) {
      return new NestPlan(
          last(last(plain, inLanes), summed.getLast()),
          ranges.length - 1,
          inLanes,
          List.of(),
          summed.getLast());
    }
    int across = inLanes >= 0 ? -1 : loopAcross(parallel, subscripts);
    if (across < 0) {
      return new NestPlan(plain, parallel.size(), inLanes, List.of(), -1);
    }
    int along = parallel.getLast();
    return new NestPlan(
        join(last(last(parallel, across), along), summed),
        parallel.size(),
        -1,
        List.of(across, along),
        -1);
  }

  /** The loop along which most operands run, of those that cut across none; or -1. */
  private static int loopForLanes(StructuredOp op, List<Subscripts> subscripts) {
    long[] ranges = op.staticLoopRanges();
    boolean mayReorder =
        IntStream.range(0, op.inits().size()).allMatch(i -> Combiner.of(op, i) != null);
    return IntStream.range(0, ranges.length)
        .filter(loop -> subscripts.getLast().uses(loop) || mayReorder)
        .filter(loop -> ranges[loop] == ShapedType.DYNAMIC || ranges[loop] >= FEWEST_LANES)
        .filter(
            loop -> subscripts.stream().allMatch(each -> each.runsAlong(loop) || !each.uses(loop)))
        .boxed()
        .max(
            Comparator.comparingLong(
                loop -> subscripts.stream().filter(each -> each.runsAlong(loop)).count()))
        .orElse(-1);
  }

  /** A loop along which an input runs and the result does not; or -1. */
  private static int loopAcross(List<Integer> parallel, List<Subscripts> subscripts) {
    return parallel.stream()
        .filter(loop ->
            !subscripts.getLast().runsAlong(loop)
                && subscripts.stream().anyMatch(each -> each.runsAlong(loop)))
        .findFirst()
        .orElse(-1);
  }

  private static List<Integer> join(List<Integer> outer, List<Integer> inner) {
    return Stream.concat(outer.stream(), inner.stream()).toList();
  }

  private static List<Integer> last(List<Integer> loops, int moved) {
    return join(loops.stream().filter(loop -> loop != moved).toList(), List.of(moved));
  }
}
