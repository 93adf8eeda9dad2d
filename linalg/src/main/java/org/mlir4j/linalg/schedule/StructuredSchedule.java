package org.mlir4j.linalg.schedule;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.dialects.ub.Ub;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.schedule.nest.Index;
import org.mlir4j.linalg.schedule.nest.Iterations;
import org.mlir4j.linalg.schedule.nest.Subscripts;
import org.mlir4j.linalg.transform.LoopNests;

/**
 * Turns a structured op on buffers into loops that are tiled, spread over threads, and vectorized.
 */
final class StructuredSchedule {
  /** The side of the squares in which operands that run along different loops are walked. */
  private static final long SQUARE = 32;

  /** A tile of the loop in lanes is a multiple of this. */
  private static final long STRIP = 512;

  /** So many terms of a long sum are added in registers. */
  private static final long CHUNK = 8;

  private final StructuredOp op;
  private final List<Subscripts> subscripts;
  private final NestPlan plan;
  private Builder builder;
  private final Map<Integer, Index> from = new HashMap<>();
  private final Map<Integer, Index> to = new HashMap<>();
  private final Map<Integer, Index> at = new HashMap<>();
  private @Nullable ForOp inLanes;

  private StructuredSchedule(StructuredOp op, List<Subscripts> subscripts) {
    this.op = op;
    this.subscripts = subscripts;
    plan = NestPlan.of(op, subscripts);
    builder = Builder.before(op).locateAt(op);
  }

  /** Null if the iterations of the op may depend on each other. */
  static @Nullable StructuredSchedule of(StructuredOp op) {
    List<Subscripts> subscripts = op.loopCount() > 0 ? Iterations.ifIndependent(op) : null;
    return subscripts == null ? null : new StructuredSchedule(op, subscripts);
  }

  /** Replaces an op, unless it is small or its iterations may depend on each other. */
  static void run(StructuredOp op, Scheduler scheduler) {
    double work = Iterations.count(op, Scheduler.WORTH_VECTORIZING);
    StructuredSchedule schedule =
        work * Work.repetitions(op) < Scheduler.WORTH_VECTORIZING ? null : of(op);
    if (schedule == null) {
      return;
    }
    StructuredOp flat = Iterations.flattened(op);
    if (flat != null) {
      run(flat, scheduler);
    } else if (!Contraction.schedule(op, schedule.subscripts, scheduler)
        && !Transposition.schedule(op, schedule.subscripts, schedule.plan, scheduler)
        && !ShortRows.schedule(op, scheduler)) {
      schedule.build(scheduler);
    }
    op.erase();
  }

  StructuredOp op() {
    return op;
  }

  int outermostLoop() {
    return plan.chunked() >= 0 && plan.order().size() == 2
        ? plan.chunked()
        : plan.order().getFirst();
  }

  /** Builds, somewhere else, the iterations of the outermost loop between two bounds. */
  void buildRows(Builder elsewhere, List<Index> ranges, Index start, Index end) {
    builder = elsewhere.locateAt(op);
    cover(ranges);
    Index rows = ranges.get(outermostLoop());
    narrow(outermostLoop(), start.min(rows), end.min(rows));
    outside(0);
  }

  private void cover(List<Index> ranges) {
    for (int loop = 0; loop < ranges.size(); loop++) {
      narrow(loop, Index.of(builder, 0), ranges.get(loop));
    }
  }

  private void build(Scheduler scheduler) {
    List<Index> ranges = Index.of(builder, op.loopRanges(builder));
    List<Integer> parallel = plan.order().stream().filter(subscripts.getLast()::uses).toList();
    Map<Integer, Index> tiles = new HashMap<>();
    Index work =
        Index.product(
            builder,
            plan.order().stream().filter(loop -> !parallel.contains(loop)).map(ranges::get));
    for (int loop : parallel.reversed()) {
      Index tile = Index.of(builder, Scheduler.GRAIN).piecesOf(work.min(Scheduler.GRAIN).max(1));
      tile =
          plan.blocked().contains(loop)
              ? Index.of(builder, SQUARE)
              : loop == plan.inLanes() ? tile.piecesOf(STRIP).times(STRIP) : tile;
      if ((scheduler.machine().threads() || plan.blocked().contains(loop))
          && !(tile.isKnown() && ranges.get(loop).isKnownBelow(tile.known() + 1))) {
        tiles.put(loop, tile);
      }
      work = work.min(Scheduler.GRAIN).times(ranges.get(loop));
    }
    cover(ranges);

    List<Integer> tiled = parallel.stream().filter(tiles::containsKey).toList();
    scheduler.spread(
        builder,
        tiled.stream()
            .map(loop -> ranges.get(loop).piecesOf(requireNonNull(tiles.get(loop))))
            .toList(),
        numbers -> {
          for (int i = 0; i < tiled.size(); i++) {
            int loop = tiled.get(i);
            Index tile = requireNonNull(tiles.get(loop));
            Index start = numbers.get(i).times(tile).min(ranges.get(loop));
            narrow(loop, start, start.plus(tile).min(ranges.get(loop)));
          }
          outside(0);
        });
    vectorize(scheduler);
  }

  /** A JIT or LLVM does a plain fill well enough by itself. */
  void vectorize(Scheduler scheduler) {
    if (inLanes == null
        || (op.body().hasOneOp()
            && op.inputs().stream().noneMatch(input -> input.type() instanceof MemRefType))) {
      return;
    }
    if (plan.chunked() >= 0) {
      VectorLoop.outlineWith(inLanes, scheduler);
    } else {
      VectorLoop.insertBefore(inLanes, scheduler);
    }
  }

  /** Builds the loops from a position on, around where the inits are loaded and stored. */
  private void outside(int position) {
    if (plan.chunked() >= 0 && position == plan.order().size() - 2) {
      chunks();
    } else {
      plain(position);
    }
  }

  /** The last two loops, for a few terms of the sum at a time. */
  private void chunks() {
    Index end = requireNonNull(to.get(plan.chunked()));
    Index.of(builder, 0)
        .until(
            end,
            CHUNK,
            start -> {
              narrow(plan.chunked(), start, start.plus(CHUNK).min(end));
              plain(plan.order().size() - 2);
            });
  }

  private void narrow(int loop, Index start, Index end) {
    from.put(loop, start);
    to.put(loop, end);
  }

  private void plain(int position) {
    if (position < plan.inRegisters()) {
      loop(
          position,
          List.of(),
          _ -> {
            outside(position + 1);
            return List.of();
          });
      return;
    }
    int first = op.inputs().size();
    List<Value> last =
        inside(
            position,
            IntStream.range(first, op.operandCount())
                .mapToObj(i -> element(i, position < plan.order().size()))
                .toList());
    for (int i = first; i < op.operandCount(); i++) {
      MemRef.store(builder, last.get(i - first), op.operandAt(i), subscriptsOf(i));
    }
  }

  private List<Value> inside(int position, List<Value> carried) {
    if (position < plan.order().size()) {
      return loop(position, carried, next -> inside(position + 1, next));
    }
    return LoopNests.emitScalarBody(
        builder,
        op,
        Stream.concat(
                IntStream.range(0, op.inputs().size()).mapToObj(i -> element(i, false)),
                carried.stream())
            .toList(),
        IntStream.range(0, op.loopCount()).mapToObj(loop -> indexOf(loop).value()).toList());
  }

  private List<Value> loop(int position, List<Value> carried, UnaryOperator<List<Value>> body) {
    int loop = plan.order().get(position);
    return Scf.forLoop(
        builder,
        requireNonNull(from.get(loop)).value(),
        requireNonNull(to.get(loop)).value(),
        Arith.constantIndex(builder, 1),
        carried,
        (_, index, values) -> {
          at.put(loop, new Index(builder, index));
          if (loop == plan.inLanes()) {
            inLanes = (ForOp) builder.insertionBlock().parentOp();
          }
          return body.apply(values);
        });
  }

  private Index indexOf(int loop) {
    return requireNonNull(at.get(loop));
  }

  private List<Value> subscriptsOf(int operand) {
    return Index.values(subscripts.get(operand).at(builder, this::indexOf));
  }

  /** An element that nothing looks at is not loaded. */
  private Value element(int operand, boolean needed) {
    Value value = op.operandAt(operand);
    return StructuredOp.isScalar(value.type())
        ? value
        : needed || op.readsOperand(operand)
            ? MemRef.load(builder, value, subscriptsOf(operand))
            : Ub.poison(builder, StructuredOp.elementOf(value.type()));
  }
}
