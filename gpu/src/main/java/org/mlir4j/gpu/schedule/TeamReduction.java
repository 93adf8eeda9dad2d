package org.mlir4j.gpu.schedule;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.linalg.Combiner;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.schedule.nest.Index;

/**
 * A kernel in which a team of threads shares the terms of each result. Where results are too few to
 * fill a device, their terms are cut into parts for several blocks, and a second kernel combines
 * those.
 */
final class TeamReduction {
  private static final int AT_ONCE = 4;

  /** The fewest terms that a thread should have. */
  private static final long SHARE = 8;

  /** So many neighbouring threads read memory at full speed. */
  private static final int RUN = 32;

  /** So many threads fill a large device. */
  private static final long ENOUGH_THREADS = 1 << 19;

  private final Nest nest;
  private final Builder builder;
  private final List<Combiner> reductions;
  private final Index results;
  private final Index terms;

  /** Whether the terms of a result lie next to each other, and not the results. */
  private final boolean inRows;

  private final long teamSize;

  private TeamReduction(Nest nest, List<Combiner> reductions) {
    this.nest = nest;
    this.reductions = reductions;
    builder = nest.builder;
    results = nest.count(nest.parallel);
    terms = nest.count(nest.reduced);
    inRows = results.is(1) || nest.reduced.contains(nest.fastest(Nest.widest(nest.subscripts)));
    long wanted =
        Long.highestOneBit(terms.isKnown() ? Math.max(1, terms.known() / SHARE) : Nest.THREADS / 2);
    long neighbours = results.isKnownBelow(RUN) ? Long.highestOneBit(2 * results.known() - 1) : RUN;
    teamSize = Math.min(wanted, inRows ? Nest.THREADS : Nest.THREADS / neighbours);
  }

  static boolean build(Nest nest, boolean maySplit) {
    StructuredOp op = nest.op;
    List<Combiner> reductions =
        IntStream.range(0, op.inits().size())
            .mapToObj(i -> Optional.ofNullable(Combiner.of(op, i)))
            .flatMap(Optional::stream)
            .toList();
    if (nest.reduced.isEmpty()
        || reductions.size() < op.inits().size()
        || !IntStream.range(0, op.inits().size())
            .allMatch(i ->
                op.initMap(i).isProjectedPermutation() && op.initMap(i).equals(op.initMap(0)))) {
      return false;
    }
    new TeamReduction(nest, reductions).split(maySplit);
    return true;
  }

  private void split(boolean allowed) {
    Index parts =
        nest.constant(ENOUGH_THREADS)
            .over(results.times(teamSize))
            .min(terms.over(teamSize * SHARE * AT_ONCE))
            .max(1);
    if (!allowed || parts.is(1)) {
      whole();
    } else if (parts.isKnown()) {
      inParts(parts);
    } else {
      Scf.branch(
          builder,
          parts.compare(CmpIPredicate.SGT, nest.constant(1)),
          () -> inParts(parts),
          this::whole);
    }
  }

  private void whole() {
    launch(
        nest.constant(1),
        (point, _, totals) -> nest.store(combine(nest.inits(point), totals), point));
  }

  private void inParts(Index parts) {
    List<Index> sizes =
        Stream.concat(nest.parallel.stream().map(nest.ranges::get), Stream.of(parts)).toList();
    List<FoldResult> shape = sizes.stream().map(Index::number).toList();
    List<Value> partials =
        nest.op.inits().stream()
            .map(init ->
                MemRef.alloc(
                    builder,
                    MemRefType.get(init.type().elementOrSelf(), MixedValues.statics(shape)),
                    MixedValues.dynamics(shape),
                    List.of()))
            .toList();
    launch(
        parts,
        (point, part, totals) -> {
          List<Value> indices =
              Index.values(
                  Stream.concat(nest.parallel.stream().map(point::get), Stream.of(part)).toList());
          IntStream.range(0, totals.size())
              .forEach(i -> MemRef.store(builder, totals.get(i), partials.get(i), indices));
        });
    if (nest.fill != null) {
      Linalg.fill(builder, nest.fill, nest.op.inits().getFirst());
    }
    StructuredOp second =
        Linalg.reduce(
            builder,
            partials,
            nest.op.inits(),
            new long[] {nest.parallel.size()},
            (inner, elements) ->
                IntStream.range(0, partials.size())
                    .mapToObj(i ->
                        reductions
                            .get(i)
                            .kind()
                            .combine(inner, elements.get(partials.size() + i), elements.get(i)))
                    .toList());
    partials.forEach(partial -> MemRef.dealloc(builder, partial));
    GpuSchedule.schedule(second, false);
  }

  private List<Value> combine(List<Value> left, List<Value> right) {
    return IntStream.range(0, left.size())
        .mapToObj(i -> reductions.get(i).kind().combine(builder, left.get(i), right.get(i)))
        .toList();
  }

  private interface Sink {
    void take(List<Index> point, Index part, List<Value> totals);
  }

  private void launch(Index parts, Sink sink) {
    long teams = Nest.THREADS / teamSize;
    Index length = terms.piecesOf(parts.times(teamSize)).times(teamSize);
    Index tiles = results.piecesOf(teams);
    nest.launch(
        tiles.times(parts),
        (group, block) -> {
          Index thread = group.thread();
          Index place = inRows ? thread.modulo(teamSize) : thread.wholePieces(teams);
          Index part = parts.is(1) ? nest.constant(0) : block.wholePieces(tiles);
          Index result =
              block
                  .minus(part.times(tiles))
                  .times(teams)
                  .plus(inRows ? thread.wholePieces(teamSize) : thread.modulo(teams));
          List<Index> point =
              nest.with(nest.origin(), nest.parallel, nest.clamp(result, results, teams));
          List<Value> own =
              sum(point, part.times(length).plus(place), part.plus(1).times(length).min(terms));
          List<Value> totals =
              IntStream.range(0, own.size())
                  .mapToObj(i ->
                      group.reduce(
                          own.get(i),
                          place,
                          nest.constant(teamSize),
                          inRows ? 1 : teams,
                          (a, b) -> reductions.get(i).kind().combine(builder, a, b)))
                  .toList();
          nest.ifBelow(
              result,
              results,
              nest.constant(teams),
              () ->
                  Scf.ifThen(
                      builder,
                      place.compare(CmpIPredicate.EQ, nest.constant(0)),
                      _ -> sink.take(point, part, totals)));
        });
  }

  /** One thread's terms: every so many from the first. */
  private List<Value> sum(List<Index> point, Index first, Index end) {
    List<Value> identities =
        IntStream.range(0, reductions.size())
            .mapToObj(i -> reductions.get(i).identity(builder, nest.op.yielded(i).type()))
            .toList();
    long stride = AT_ONCE * teamSize;
    Index rest =
        first.plus(end.minus(first).plus(teamSize - 1).max(0).wholePieces(stride).times(stride));
    return loop(point, rest, end, 1, loop(point, first, rest, AT_ONCE, identities));
  }

  private List<Value> loop(
      List<Index> point, Index from, Index to, int unrolled, List<Value> start) {
    return Scf.forLoop(
        builder,
        from.value(),
        to.value(),
        nest.constant(unrolled * teamSize).value(),
        start,
        (_, term, carried) -> {
          List<List<Index>> points =
              IntStream.range(0, unrolled)
                  .mapToObj(i ->
                      nest.with(point, nest.reduced, new Index(builder, term).plus(i * teamSize)))
                  .toList();
          List<List<Value>> inputs = points.stream().map(nest::inputs).toList();
          List<Value> sums = carried;
          for (int i = 0; i < unrolled; i++) {
            sums = nest.step(inputs.get(i), sums, points.get(i));
          }
          return sums;
        });
  }
}
