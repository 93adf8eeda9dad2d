package org.mlir4j.linalg.schedule;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.func.Outlining;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.linalg.Combiner;
import org.mlir4j.linalg.schedule.nest.Index;

/** The steps that schedules are made of, for the functions of one module. */
final class Scheduler {
  /** The least work, in scalar iterations, that repays warming up vector code. */
  static final long WORTH_VECTORIZING = 1 << 12;

  /** The least work that is worth handing to another thread. */
  static final long GRAIN = 1 << 14;

  static final int NARROWEST_REGISTER = 64;

  private final Machine machine;
  private final Outlining outlining = new Outlining(new SymbolTables());
  private final Map<Object, Outlining.Outlined> shared = new HashMap<>();

  Scheduler(Machine machine) {
    this.machine = machine;
  }

  Machine machine() {
    return machine;
  }

  /** A function beside the one that holds an op. */
  Outlining.Outlined outline(
      Operation near,
      String purpose,
      List<Type> inputs,
      BiFunction<Builder, List<Value>, List<? extends Value>> body) {
    FuncOp parent = requireNonNull(near.ancestor(FuncOp.class));
    return outlining.outline(parent, parent.name() + "_" + purpose, near.location(), inputs, body);
  }

  /** A function that uses nothing from outside, made once for each module and name. */
  Outlining.Outlined shared(
      Operation near, String name, List<Type> inputs, BiConsumer<Builder, List<Value>> body) {
    FuncOp parent = requireNonNull(near.ancestor(FuncOp.class));
    Object key = List.of(requireNonNull(parent.parentOp()), name);
    Outlining.Outlined function = shared.get(key);
    if (function == null) {
      function =
          outlining.outline(
              parent,
              name,
              near.context().unknownLocation(),
              inputs,
              (builder, arguments) -> {
                body.accept(builder, arguments);
                return List.of();
              });
      shared.put(key, function);
    }
    return function;
  }

  /** Builds loops from 0 whose iterations are independent. */
  void spread(Builder builder, List<Index> counts, Consumer<List<Index>> body) {
    if (counts.isEmpty()) {
      body.accept(List.of());
    } else if (machine.threads()) {
      Scf.parallelLoop(
          builder,
          Collections.nCopies(counts.size(), Arith.constantIndex(builder, 0)),
          Index.values(counts),
          Collections.nCopies(counts.size(), Arith.constantIndex(builder, 1)),
          (_, indices) -> body.accept(Index.of(builder, indices)));
    } else {
      Index.nest(counts, body);
    }
  }

  /**
   * Does the iterations of a loop in the lanes of vectors, if its ops allow that. They must be
   * independent, but for reductions whose order may change. The vector loop gets a small function
   * of its own, which a JIT compiles soon, and the loop itself is left with the last few
   * iterations.
   */
  boolean vectorize(ForOp loop) {
    Variance variance = Variance.of(loop);
    List<Combiner> reductions = Variance.combinersOf(loop);
    int lanes = variance == null || reductions == null ? 0 : lanesFor(loop, variance);
    if (lanes == 0) {
      return false;
    }
    Builder builder = Builder.before(loop).locateAt(loop);
    Index first = new Index(builder, loop.lowerBound());
    Index steps = new Index(builder, loop.upperBound()).max(first).minus(first).over(lanes);
    Outlining.Outlined function =
        outline(
            loop,
            "lanes",
            List.of(),
            (inner, _) ->
                vectorLoop(
                    inner,
                    loop,
                    new Widening(inner, requireNonNull(variance), lanes),
                    requireNonNull(reductions),
                    steps.value(),
                    lanes));
    List<Value> totals =
        Scf.ifThenElse(
            builder,
            steps.compare(CmpIPredicate.SGT, Index.of(builder, 0)),
            function::call,
            _ -> List.copyOf(loop.initArgs()));
    loop.useAt(0).set(first.plus(steps.times(lanes)).value());
    loop.initArgs().assign(totals);
    return true;
  }

  /** As many as a register has, or fewer for a short loop; 0 if that leaves too few. */
  private int lanesFor(ForOp loop, Variance variance) {
    BigInteger trips = loop.tripCount();
    int lanes = machine.lanes(variance.widest());
    if (trips != null && trips.compareTo(BigInteger.valueOf(lanes)) < 0) {
      lanes = Integer.highestOneBit(trips.intValue());
    }
    return lanes >= 2 && lanes * variance.narrowestBits() >= NARROWEST_REGISTER ? lanes : 0;
  }

  private static List<Value> vectorLoop(
      Builder builder,
      ForOp loop,
      Widening widening,
      List<Combiner> reductions,
      Value steps,
      int lanes) {
    widening.hoist(loop);
    List<Value> identities =
        IntStream.range(0, reductions.size())
            .mapToObj(i ->
                reductions.get(i).identity(builder, widening.vectorOf(loop.resultAt(i).type())))
            .toList();
    List<Value> partials =
        Scf.forLoop(
            builder,
            Arith.constantIndex(builder, 0),
            steps,
            Arith.constantIndex(builder, 1),
            identities,
            (_, step, carried) ->
                widening.iterations(
                    loop,
                    new Index(builder, loop.lowerBound())
                        .plus(new Index(builder, step).times(lanes))
                        .value(),
                    carried));
    return IntStream.range(0, partials.size())
        .mapToObj(i ->
            Vector.reduction(
                builder,
                requireNonNull(CombiningKind.of(reductions.get(i).kind())),
                partials.get(i),
                loop.initArgs().get(i),
                Set.of()))
        .toList();
  }
}
