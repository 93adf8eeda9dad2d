package org.mlir4j.gpu.schedule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.gpu.Dim3;
import org.mlir4j.gpu.LaunchOp;
import org.mlir4j.gpu.launch.Workgroup;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.schedule.nest.Index;
import org.mlir4j.linalg.schedule.nest.Iterations;
import org.mlir4j.linalg.schedule.nest.Subscripts;
import org.mlir4j.linalg.transform.LoopNests;

/** The loops of a structured op while its kernel is built. A point is the index of each loop. */
final class Nest {
  static final int THREADS = 256;

  /** Every device takes so many blocks in a dimension. */
  private static final long WIDEST_GRID = 65535;

  final StructuredOp op;
  final List<Subscripts> subscripts;
  final Builder builder;
  final List<Index> ranges;

  /**
   * The loops of the inits in the order of their dimensions, and the others in the order of an
   * input's.
   */
  final List<Integer> parallel;

  final List<Integer> reduced;

  /** What the init holds everywhere, if that is not in memory. */
  final @Nullable Value fill;

  Nest(StructuredOp op, List<Subscripts> subscripts, @Nullable Value fill) {
    this.op = op;
    this.subscripts = subscripts;
    this.fill = fill;
    builder = Builder.before(op).locateAt(op);
    ranges = Index.of(builder, op.loopRanges(builder));
    Subscripts init = subscripts.getLast();
    parallel =
        IntStream.range(0, op.loopCount())
            .filter(init::uses)
            .boxed()
            .sorted(Comparator.comparingInt(init::dimensionOf))
            .toList();
    reduced =
        IntStream.range(0, op.loopCount())
            .filter(loop -> !init.uses(loop))
            .boxed()
            .sorted(Comparator.comparingInt(subscripts.get(widest(subscripts))::dimensionOf))
            .toList();
  }

  /** The first operand of the highest rank. */
  static int widest(List<Subscripts> subscripts) {
    return IntStream.range(0, subscripts.size())
        .boxed()
        .max(Comparator.comparingInt(i -> subscripts.get(i).rank()))
        .orElseThrow();
  }

  /** The loop that walks an operand's rows, or -1. */
  int fastest(int operand) {
    return IntStream.range(0, ranges.size())
        .filter(subscripts.get(operand)::runsAlong)
        .max()
        .orElse(-1);
  }

  Index constant(long number) {
    return Index.of(builder, number);
  }

  Index count(List<Integer> loops) {
    return Index.product(builder, loops.stream().map(ranges::get));
  }

  /**
   * Builds code that runs if there are iterations. A device checks no bounds, so the host checks
   * the sizes.
   */
  void unlessEmpty(Runnable code) {
    if (ranges.stream().anyMatch(range -> range.isKnownBelow(1))) {
      return;
    }
    Runnable checked =
        () -> {
          IntStream.range(0, op.operandCount())
              .filter(i -> subscripts.get(i).rank() > 0)
              .forEach(i -> Iterations.assertFits(builder, op, i, subscripts.get(i), ranges));
          code.run();
        };
    Index least = ranges.stream().reduce(Index::min).orElse(constant(1));
    if (!least.isKnown()) {
      Scf.ifThen(builder, least.compare(CmpIPredicate.SGT, constant(0)), _ -> checked.run());
    } else {
      checked.run();
    }
  }

  /** Builds a launch of so many blocks. The code is given the number of its block. */
  void launch(Index blocks, BiConsumer<Workgroup, Index> code) {
    Index rows = blocks.piecesOf(WIDEST_GRID);
    Index width = blocks.piecesOf(rows);
    LaunchOp.build(
        builder,
        new Dim3(width.value(), rows.value(), constant(1).value()),
        Dim3.constants(builder, THREADS),
        launch -> {
          Index x = new Index(builder, launch.blockIds().x());
          Index block =
              rows.is(1) ? x : new Index(builder, launch.blockIds().y()).times(width).plus(x);
          ifBelow(block, blocks, width, () -> code.accept(new Workgroup(builder, launch), block));
        });
  }

  private static boolean divides(Index tile, Index limit) {
    return tile.is(1) || (tile.isKnown() && limit.isKnown() && limit.known() % tile.known() == 0);
  }

  /**
   * Builds code for an index in whole tiles that cover a limit, and that runs only below the limit.
   */
  void ifBelow(Index index, Index limit, Index tile, Runnable code) {
    if (divides(tile, limit)) {
      code.run();
    } else {
      Scf.ifThen(builder, index.compare(CmpIPredicate.SLT, limit), _ -> code.run());
    }
  }

  /** Such an index, moved below the limit. */
  Index clamp(Index index, Index limit, long tile) {
    return divides(constant(tile), limit) ? index : index.min(limit.plus(-1));
  }

  List<Index> origin() {
    return Collections.nCopies(ranges.size(), constant(0));
  }

  /** A point like another, but for some loops: they are at their iteration of this number. */
  List<Index> with(List<Index> point, List<Integer> loops, Index number) {
    List<Index> moved = new ArrayList<>(point);
    Index rest = number;
    for (int i = loops.size() - 1; i > 0; i--) {
      Index range = ranges.get(loops.get(i));
      Index whole = divide(rest, range, count(loops).isKnownBelow(Integer.MAX_VALUE));
      moved.set(loops.get(i), rest.minus(whole.times(range)));
      rest = whole;
    }
    if (!loops.isEmpty()) {
      moved.set(loops.getFirst(), rest);
    }
    return moved;
  }

  /** GPUs divide 32 bits several times as fast as 64. */
  private Index divide(Index number, Index divisor, boolean isSmall) {
    if (!isSmall || number.isKnown() || divisor.is(1)) {
      return number.wholePieces(divisor);
    }
    Type small = builder.context().i32();
    return new Index(
        builder,
        Arith.indexCastui(
            builder,
            builder.context().index(),
            Arith.divui(
                builder,
                Arith.indexCast(builder, small, number.value()),
                Arith.constantInt(builder, small, divisor.known()))));
  }

  private List<Value> indices(int operand, List<Index> point) {
    return Index.values(subscripts.get(operand).at(builder, point::get));
  }

  /** An element that nothing looks at is not loaded. */
  Value element(int operand, List<Index> point) {
    Value value = op.operandAt(operand);
    return StructuredOp.isScalar(value.type())
        ? value
        : fill != null && operand >= op.inputs().size()
            ? fill
            : op.readsOperand(operand)
                ? MemRef.load(builder, value, indices(operand, point))
                : Arith.constantZero(builder, value.type().elementOrSelf());
  }

  List<Value> inputs(List<Index> point) {
    return IntStream.range(0, op.inputs().size()).mapToObj(i -> element(i, point)).toList();
  }

  List<Value> inits(List<Index> point) {
    return IntStream.range(op.inputs().size(), op.operandCount())
        .mapToObj(i -> element(i, point))
        .toList();
  }

  /** Builds one iteration, and gives what it yields. */
  List<Value> step(List<Value> inputs, List<Value> carried, List<Index> point) {
    return LoopNests.emitScalarBody(
        builder,
        op,
        Stream.concat(inputs.stream(), carried.stream()).toList(),
        Index.values(point));
  }

  void store(List<Value> results, List<Index> point) {
    for (int i = 0; i < results.size(); i++) {
      MemRef.store(
          builder, results.get(i), op.inits().get(i), indices(op.inputs().size() + i, point));
    }
  }
}
