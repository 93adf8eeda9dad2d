package org.mlir4j.gpu.schedule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.math.MathDialect;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.gpu.Gpu;
import org.mlir4j.gpu.launch.Workgroup;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.linalg.schedule.nest.Index;
import org.mlir4j.linalg.schedule.nest.Iterations;
import org.mlir4j.linalg.schedule.nest.SumOfProducts;

/**
 * A kernel for a contraction. A block sums one square of the result, and each thread a few rows and
 * columns of that in registers. The block passes slabs of the inputs through workgroup memory, and
 * fetches the next while it works on one.
 */
final class TiledProduct {
  /** The threads of a block stand in a square of this side. */
  private static final int THREADS_ACROSS = 16;

  /** A thread's rows and columns come in runs that one instruction can load. */
  private static final int RUN = 4;

  private static final int SMALL = THREADS_ACROSS * RUN;
  private static final int LARGE = 2 * SMALL;

  /** So many large squares keep a device busy. */
  private static final long MANY_SQUARES = 128;

  /** The elements of one input in a slab. */
  private static final int SLAB = 1024;

  private static final long SHORTEST_SIDE = 8;

  private final Nest nest;
  private final Builder builder;
  private final SumOfProducts loops;
  private final List<Value> factors;
  private final Type type;
  private final int side;
  private final int depth;
  private final Index terms;

  private TiledProduct(Nest nest, SumOfProducts loops, List<Value> factors, int side) {
    this.nest = nest;
    this.loops = loops;
    this.factors = factors;
    this.side = side;
    builder = nest.builder;
    type = nest.op.yielded(0).type();
    depth = SLAB / side / (isWide(type) ? 2 : 1);
    terms = nest.count(loops.summed());
  }

  private static boolean isWide(Type type) {
    return type instanceof IndexType || type.bitWidth() > Integer.SIZE;
  }

  static boolean build(Nest nest) {
    List<Value> factors = SumOfProducts.factorsOf(nest.op);
    SumOfProducts loops = factors == null ? null : SumOfProducts.of(nest.op, nest.subscripts);
    if (factors == null
        || loops == null
        || Stream.of(loops.rows(), loops.columns(), loops.summed())
            .anyMatch(group -> Iterations.count(nest.op, group, SHORTEST_SIDE) < SHORTEST_SIDE)) {
      return false;
    }
    Index squares =
        nest.count(loops.batch())
            .times(nest.count(loops.rows()).over(LARGE))
            .times(nest.count(loops.columns()).over(LARGE));
    IntConsumer withSide = side -> new TiledProduct(nest, loops, factors, side).launch();
    if (isWide(nest.op.yielded(0).type()) || squares.isKnownBelow(MANY_SQUARES)) {
      withSide.accept(SMALL);
    } else if (squares.isKnown()) {
      withSide.accept(LARGE);
    } else {
      Scf.branch(
          nest.builder,
          squares.compare(CmpIPredicate.SLT, nest.constant(MANY_SQUARES)),
          () -> withSide.accept(SMALL),
          () -> withSide.accept(LARGE));
    }
    return true;
  }

  private void launch() {
    Index down = nest.count(loops.rows()).piecesOf(side);
    Index across = nest.count(loops.columns()).piecesOf(side);
    nest.launch(
        nest.count(loops.batch()).times(down).times(across),
        (group, block) -> {
          // While one block waits at its barrier, the other works.
          group
              .launch()
              .setAttribute(Workgroup.RESIDENT_BLOCKS, IntegerAttr.get(builder.context().i32(), 2));
          List<Index> batch =
              nest.with(nest.origin(), loops.batch(), block.wholePieces(down.times(across)));
          Input left =
              new Input(
                  group,
                  loops.left(),
                  loops.rows(),
                  batch,
                  block.wholePieces(across).modulo(down),
                  group.thread().wholePieces(THREADS_ACROSS));
          Input right =
              new Input(
                  group,
                  loops.right(),
                  loops.columns(),
                  batch,
                  block.modulo(across),
                  group.thread().modulo(THREADS_ACROSS));
          store(sum(left, right), left, right, batch);
        });
  }

  private List<Value> sum(Input left, Input right) {
    Index first = nest.constant(0);
    Index slabs = terms.piecesOf(depth);
    left.put(left.fetch(first), first);
    right.put(right.fetch(first), first);
    Gpu.barrier(builder);
    int own = side / THREADS_ACROSS;
    return Scf.forLoop(
        builder,
        first.value(),
        slabs.value(),
        nest.constant(1).value(),
        Collections.nCopies(own * own, Arith.constantZero(builder, type)),
        (_, number, carried) -> {
          Index slab = new Index(builder, number);
          Index next = slab.plus(1).min(slabs.plus(-1));
          List<Value> nextLeft = left.fetch(next);
          List<Value> nextRight = right.fetch(next);
          List<Value> sums = new ArrayList<>(carried);
          Index half = slab.modulo(2);
          for (int k = 0; k < depth; k++) {
            List<Value> column = left.line(half, k);
            List<Value> row = right.line(half, k);
            for (int i = 0; i < sums.size(); i++) {
              sums.set(i, multiplyAdd(column.get(i / own), row.get(i % own), sums.get(i)));
            }
          }
          left.put(nextLeft, nest.constant(1).minus(half));
          right.put(nextRight, nest.constant(1).minus(half));
          Gpu.barrier(builder);
          return sums;
        });
  }

  private Value multiplyAdd(Value a, Value b, Value sum) {
    return type instanceof FloatType
        ? MathDialect.fma(builder, a, b, sum)
        : Arith.addi(builder, Arith.muli(builder, a, b), sum);
  }

  private void store(List<Value> sums, Input left, Input right, List<Index> batch) {
    int own = side / THREADS_ACROSS;
    for (int i = 0; i < own; i++) {
      List<Value> row = sums.subList(i * own, (i + 1) * own);
      left.ifInside(
          i,
          batch,
          start ->
              IntStream.range(0, own)
                  .forEach(j ->
                      right.ifInside(
                          j,
                          start,
                          point -> {
                            Value init = nest.inits(point).getFirst();
                            nest.store(
                                List.of(
                                    type instanceof FloatType
                                        ? Arith.addf(builder, init, row.get(j))
                                        : Arith.addi(builder, init, row.get(j))),
                                point);
                          })));
    }
  }

  /** One input's way through workgroup memory. Its free loops are the rows or the columns. */
  private final class Input {
    private final int operand;
    private final List<Integer> free;
    private final Index extent;
    private final Index start;
    private final Index place;

    /**
     * Two slabs, by term and then along the free loops. The padding spreads a row over the banks.
     */
    private final Value slabs;

    /** An element of each slab that this thread fetches. */
    private record Spot(Index term, Index position, List<Index> point) {}

    private final List<Spot> spots = new ArrayList<>();

    Input(
        Workgroup group,
        int operand,
        List<Integer> free,
        List<Index> batch,
        Index square,
        Index place) {
      this.operand = operand;
      this.free = free;
      this.place = place;
      extent = nest.count(free);
      start = square.times(side);
      slabs = group.buffer(type, 2, depth, side + RUN);
      boolean alongTerms = loops.summed().contains(nest.fastest(operand));
      int run = alongTerms ? depth : side;
      for (int i = 0; i < side * depth / Nest.THREADS; i++) {
        Index fast = group.thread().modulo(run);
        Index slow = group.thread().wholePieces(run).plus((long) i * Nest.THREADS / run);
        Index position = alongTerms ? slow : fast;
        spots.add(
            new Spot(
                alongTerms ? fast : slow,
                position,
                nest.with(batch, free, nest.clamp(start.plus(position), extent, side))));
      }
    }

    /** Terms past the last are zero. */
    List<Value> fetch(Index slab) {
      return spots.stream()
          .map(spot -> {
            Index term = slab.times(depth).plus(spot.term);
            Index inside = nest.clamp(term, terms, depth);
            Value element = nest.element(operand, nest.with(spot.point, loops.summed(), inside));
            Operation cast = factors.get(operand).definingOp();
            Value factor =
                cast == null
                    ? element
                    : builder
                        .insert(cast.copyWith(List.of(element), cast.resultTypes()))
                        .resultAt(0);
            return inside == term
                ? factor
                : Arith.select(
                    builder,
                    term.compare(CmpIPredicate.SLT, terms),
                    factor,
                    Arith.constantZero(builder, type));
          })
          .toList();
    }

    void put(List<Value> values, Index half) {
      for (int i = 0; i < values.size(); i++) {
        MemRef.store(
            builder,
            values.get(i),
            slabs,
            half.value(),
            spots.get(i).term.value(),
            spots.get(i).position.value());
      }
    }

    private Index position(int own) {
      return place.times(RUN).plus(own / RUN * SMALL + own % RUN);
    }

    /** This thread's factors of one term. */
    List<Value> line(Index half, int term) {
      return IntStream.range(0, side / THREADS_ACROSS)
          .mapToObj(i ->
              MemRef.load(
                  builder, slabs, half.value(), nest.constant(term).value(), position(i).value()))
          .toList();
    }

    /** Builds code for one of this thread's rows or columns, if the result has it. */
    void ifInside(int own, List<Index> point, Consumer<List<Index>> code) {
      Index number = start.plus(position(own));
      nest.ifBelow(
          number, extent, nest.constant(side), () -> code.accept(nest.with(point, free, number)));
    }
  }
}
