package org.mlir4j.jvm.prepare;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.cf.Cf;
import org.mlir4j.dialects.func.Outlining;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.ForallOp;
import org.mlir4j.dialects.scf.ParallelOp;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.LoopLike;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.jvm.analysis.Printers;

/**
 * Rewrites {@code scf.parallel} and {@code scf.forall} into what the back end runs on threads: a
 * parallel loop over chunks, around one call of a function that runs a chunk in plain loops.
 *
 * <p>The chunks do not depend on the number of threads, and their partial reductions are combined
 * in order, so results are the same on every machine. Loops that may print, and loops inside
 * another that has the threads, become plain loops.
 */
final class ParallelLoops {
  private static final int MOST_CHUNKS = 128;

  /** The least work worth a chunk, in iterations of a body without loops and calls. */
  private static final int GRAIN = 2048;

  private final Operation loop;
  private final Block body;
  private final Builder builder;
  private final List<Value> lower;
  private final List<Value> upper;
  private final List<Value> steps;
  private final List<Value> inits;
  private final boolean light;

  /** How one dimension is cut. */
  private record Cut(Value trips, Value pieces) {}

  private ParallelLoops(Operation loop) {
    this.loop = loop;
    body = loop.regionAt(0).entry();
    builder = Builder.before(loop).locateAt(loop);
    if (loop instanceof ParallelOp parallel) {
      lower = List.copyOf(parallel.lowerBound());
      upper = List.copyOf(parallel.upperBound());
      steps = List.copyOf(parallel.step());
      inits = List.copyOf(parallel.initVals());
    } else {
      ForallOp forall = (ForallOp) loop;
      if (forall.resultCount() > 0) {
        throw loop.error("a loop with shared outputs cannot run on the JVM");
      }
      lower = MixedValues.values(builder, forall.space().lower());
      upper = MixedValues.values(builder, forall.space().upper());
      steps = MixedValues.values(builder, forall.space().step());
      inits = List.of();
    }
    light =
        loop.findAll(Operation.class).stream()
            .noneMatch(op ->
                op != loop
                    && (op.has(LoopLike.class) || op.has(Call.class) || op.successorCount() > 0));
  }

  static void run(ModuleOp module) {
    List<Operation> loops = new ArrayList<>();
    module.walk(op -> {
      if (op instanceof ParallelOp || op instanceof ForallOp) {
        loops.add(op);
      }
    });
    if (loops.isEmpty()) {
      return;
    }
    SymbolTables symbols = new SymbolTables();
    Printers printers = new Printers(module, symbols);
    Set<Operation> nested = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Operation loop : loops) {
      Operation function = loop.ancestorWith(FunctionLike.class);
      if (function == null
          || nested.contains(loop)
          || (loop.attribute(ParallelOp.UNORDERED) == null && printers.mayPrint(loop))
          || !loop.resultTypes().stream().allMatch(BaseMemRefType::canHold)) {
        new ParallelLoops(loop).serialize();
      } else {
        loop.walk(nested::add);
        new ParallelLoops(loop).distribute(function, new Outlining(symbols));
      }
    }
  }

  private static Value index(Builder b, long value) {
    return Arith.constantIndex(b, value);
  }

  private void serialize() {
    replaceWith(nest(builder, 0, lower, upper, inits, this::combine));
  }

  private void distribute(Operation parent, Outlining outlining) {
    Value zero = index(builder, 0);
    Value one = index(builder, 1);
    for (Value step : steps) {
      Cf.assertOp(
          builder,
          Arith.cmpi(builder, CmpIPredicate.SGT, step, zero),
          "the step of the loop is positive");
    }
    Value count =
        cut(builder).stream().map(Cut::pieces).reduce(one, (a, b) -> Arith.muli(builder, a, b));
    List<Value> partials =
        inits.stream()
            .map(init ->
                MemRef.alloc(
                    builder,
                    MemRefType.get(init.type(), ShapedType.DYNAMIC),
                    List.of(count),
                    List.of()))
            .toList();

    Outlining.Outlined chunk =
        outlining.outline(
            parent,
            parent.as(Symbol.class).symbolName().value() + "_chunk",
            loop.location(),
            List.of(zero.type()),
            (b, arguments) -> {
              runChunk(b, arguments.getFirst(), partials);
              return List.of();
            });
    Scf.parallelLoop(
        builder,
        List.of(zero),
        List.of(count),
        List.of(one),
        (b, number) -> chunk.call(b, number.getFirst()));

    replaceWith(
        inits.isEmpty()
            ? inits
            : Scf.forLoop(
                builder,
                zero,
                count,
                one,
                inits,
                (b, number, sums) ->
                    combine(
                        b,
                        sums,
                        partials.stream()
                            .map(partial -> MemRef.load(b, partial, number))
                            .toList())));
  }

  /**
   * Outer dimensions are cut first, so that chunks follow each other in the order of the
   * iterations.
   */
  private List<Cut> cut(Builder b) {
    Value one = index(b, 1);
    List<Value> trips = new ArrayList<>();
    for (int d = 0; d < steps.size(); d++) {
      Value span = Arith.maxsi(b, Arith.subi(b, upper.get(d), lower.get(d)), index(b, 0));
      trips.add(
          Arith.divsi(b, Arith.addi(b, span, Arith.subi(b, steps.get(d), one)), steps.get(d)));
    }
    Value budget = index(b, MOST_CHUNKS);
    if (light) {
      Value total = trips.stream().reduce(one, (x, y) -> Arith.muli(b, x, y));
      budget = Arith.maxsi(b, Arith.minsi(b, Arith.divsi(b, total, index(b, GRAIN)), budget), one);
    }
    List<Cut> cuts = new ArrayList<>();
    for (Value trip : trips) {
      Value pieces = Arith.minsi(b, trip, budget);
      cuts.add(new Cut(trip, pieces));
      budget = Arith.divsi(b, budget, Arith.maxsi(b, pieces, one));
    }
    return cuts;
  }

  private void runChunk(Builder b, Value number, List<Value> partials) {
    List<Cut> cuts = cut(b);
    Value[] from = new Value[cuts.size()];
    Value[] to = new Value[cuts.size()];
    Value rest = number;
    for (int d = cuts.size() - 1; d >= 0; d--) {
      Value piece = Arith.remui(b, rest, cuts.get(d).pieces);
      rest = Arith.divui(b, rest, cuts.get(d).pieces);
      // The bounds change nothing, but tell the back end that a counter is small.
      from[d] =
          Arith.maxsi(
              b, Arith.minsi(b, start(b, d, cuts.get(d), piece), upper.get(d)), lower.get(d));
      to[d] =
          Arith.maxsi(
              b,
              Arith.minsi(
                  b, start(b, d, cuts.get(d), Arith.addi(b, piece, index(b, 1))), upper.get(d)),
              from[d]);
    }
    if (inits.isEmpty()) {
      nest(b, 0, List.of(from), List.of(to), inits, this::combine);
      return;
    }
    // No identity is known, so a chunk starts from its first value; a last carried flag tells when.
    List<Value> sums =
        nest(
            b,
            0,
            List.of(from),
            List.of(to),
            flagged(b, inits, true),
            (inner, carried, values) ->
                flagged(
                    inner,
                    Scf.ifThenElse(
                        inner,
                        carried.getLast(),
                        _ -> values,
                        other -> combine(other, carried, values)),
                    false));
    for (int i = 0; i < partials.size(); i++) {
      MemRef.store(b, sums.get(i), partials.get(i), number);
    }
  }

  private Value start(Builder b, int dimension, Cut cut, Value piece) {
    return Arith.addi(
        b,
        lower.get(dimension),
        Arith.muli(
            b, Arith.divsi(b, Arith.muli(b, piece, cut.trips), cut.pieces), steps.get(dimension)));
  }

  private static List<Value> flagged(Builder b, List<Value> values, boolean flag) {
    return Stream.concat(
            values.stream(), Stream.of(Arith.constant(b, IntegerAttr.ofBool(b.context(), flag))))
        .toList();
  }

  /** Gives the next carried values from the last ones and those of an iteration. */
  private interface Accumulate {
    List<Value> apply(Builder b, List<Value> carried, List<Value> values);
  }

  /** Moves the body into plain loops, from one dimension inward. */
  private List<Value> nest(
      Builder b,
      int dimension,
      List<Value> from,
      List<Value> to,
      List<Value> carried,
      Accumulate accumulate) {
    if (dimension == steps.size()) {
      for (Operation op : body.ops()) {
        if (op != body.terminator()) {
          op.moveToEnd(b.insertionBlock());
        }
      }
      return accumulate.apply(b, carried, List.copyOf(body.terminator().allOperands()));
    }
    return Scf.forLoop(
        b,
        from.get(dimension),
        to.get(dimension),
        steps.get(dimension),
        carried,
        (inner, index, values) -> {
          body.argument(dimension).replaceUsesWith(index);
          return nest(inner, dimension + 1, from, to, values, accumulate);
        });
  }

  /** Applies each reduction to a pair of values. */
  private List<Value> combine(Builder b, List<Value> left, List<Value> right) {
    List<Value> combined = new ArrayList<>();
    for (int i = 0; i < right.size(); i++) {
      Block reduction = body.terminator().regionAt(i).entry();
      Cloner cloner = new Cloner().map(reduction.arguments(), List.of(left.get(i), right.get(i)));
      for (Operation op : reduction) {
        if (op != reduction.terminator()) {
          b.clone(op, cloner);
        }
      }
      combined.add(cloner.get(reduction.terminator().operandAt(0)));
    }
    return combined;
  }

  private void replaceWith(List<Value> results) {
    for (int i = 0; i < results.size(); i++) {
      loop.resultAt(i).replaceUsesWith(results.get(i));
    }
    loop.erase();
  }
}
