package org.mlir4j.linalg.schedule;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.func.Outlining;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.linalg.Combiner;
import org.mlir4j.linalg.schedule.nest.Index;

/**
 * Does the iterations of a loop in the lanes of vectors. They must be independent, but for
 * reductions whose order may change. The vector loop gets a small function of its own, which a JIT
 * compiles soon, and the loop itself is left with the last few iterations.
 */
final class VectorLoop {
  private final ForOp loop;
  private final Variance variance;
  private final List<Combiner> reductions;
  private final int lanes;
  private final Builder builder;

  /** How often the vector loop runs. */
  private final Value steps;

  /** Whether that is at least once. */
  private final Value runs;

  /** The first iteration that it leaves. */
  private final Value rest;

  private VectorLoop(ForOp loop, Variance variance, List<Combiner> reductions, int lanes) {
    this.loop = loop;
    this.variance = variance;
    this.reductions = reductions;
    this.lanes = lanes;
    builder = Builder.before(loop).locateAt(loop);
    Index first = new Index(builder, loop.lowerBound());
    Index count = new Index(builder, loop.upperBound()).max(first).minus(first).over(lanes);
    steps = count.value();
    runs = count.compare(CmpIPredicate.SGT, Index.of(builder, 0));
    rest = first.plus(count.times(lanes)).value();
  }

  /** Null if the ops of the loop do not allow one, or too few lanes would be used. */
  private static @Nullable VectorLoop of(ForOp loop, Machine machine) {
    Variance variance = Variance.of(loop);
    List<Combiner> reductions = Variance.combinersOf(loop);
    if (variance == null || reductions == null) {
      return null;
    }
    BigInteger trips = loop.tripCount();
    int lanes = machine.lanes(variance.widest());
    if (trips != null && trips.compareTo(BigInteger.valueOf(lanes)) < 0) {
      lanes = Integer.highestOneBit(trips.intValue());
    }
    return lanes >= 2 && lanes * variance.narrowestBits() >= Machine.NARROWEST_REGISTER
        ? new VectorLoop(loop, variance, reductions, lanes)
        : null;
  }

  /** Puts a call of the vector loop ahead of a loop, if it can have one. */
  static void insertBefore(ForOp loop, Scheduler scheduler) {
    VectorLoop vector = of(loop, scheduler.machine());
    if (vector != null) {
      Outlining.Outlined function =
          scheduler.outline(loop, "lanes", List.of(), (inner, _) -> vector.build(inner));
      List<Value> totals =
          Scf.ifThenElse(
              vector.builder, vector.runs, function::call, _ -> List.copyOf(loop.initArgs()));
      loop.useAt(0).set(vector.rest);
      loop.initArgs().assign(totals);
    }
  }

  /**
   * The same for a loop without results, which goes into the function too. That is for a loop that
   * starts so often that its last few iterations are hot themselves.
   */
  static void outlineWith(ForOp loop, Scheduler scheduler) {
    VectorLoop vector = of(loop, scheduler.machine());
    if (vector != null) {
      vector.builder.insertAfter(loop);
      scheduler
          .outline(
              loop,
              "lanes",
              List.of(),
              (inner, _) -> {
                Scf.ifThen(inner, vector.runs, _ -> vector.build(inner));
                loop.moveToEnd(inner.insertionBlock());
                loop.useAt(0).set(vector.rest);
                return List.of();
              })
          .call(vector.builder);
    }
  }

  /** Gives the values with which the loop itself goes on. */
  private List<Value> build(Builder inner) {
    Widening widening = new Widening(inner, variance, lanes);
    widening.hoist(loop);
    List<Value> identities =
        IntStream.range(0, reductions.size())
            .mapToObj(
                i -> reductions.get(i).identity(inner, widening.vectorOf(loop.resultAt(i).type())))
            .toList();
    List<Value> partials =
        Scf.forLoop(
            inner,
            Arith.constantIndex(inner, 0),
            steps,
            Arith.constantIndex(inner, 1),
            identities,
            (_, step, carried) ->
                widening.iterations(
                    loop,
                    new Index(inner, loop.lowerBound())
                        .plus(new Index(inner, step).times(lanes))
                        .value(),
                    carried));
    return IntStream.range(0, partials.size())
        .mapToObj(i ->
            Vector.reduction(
                inner,
                requireNonNull(CombiningKind.of(reductions.get(i).kind())),
                partials.get(i),
                loop.initArgs().get(i),
                Set.of()))
        .toList();
  }
}
