package org.mlir4j.linalg.schedule;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.IntStream;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.func.Outlining;
import org.mlir4j.dialects.memref.ExtractStridedMetadataOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.schedule.nest.Index;
import org.mlir4j.linalg.schedule.nest.Iterations;
import org.mlir4j.linalg.schedule.nest.Subscripts;
import org.mlir4j.linalg.schedule.nest.SumOfProducts;

/**
 * A structured op that sums products, such as a matrix product or a convolution, as calls of {@link
 * Gemm}.
 */
final class Contraction {
  /** The fewest products that repay packing. */
  private static final long WORTH_PACKING = 1 << 15;

  private static final long FEWEST_ROWS = 4;

  private final StructuredOp op;
  private final List<Subscripts> subscripts;
  private final Builder builder;

  private final SumOfProducts loops;

  private Contraction(StructuredOp op, List<Subscripts> subscripts) {
    this.op = op;
    this.subscripts = subscripts;
    builder = Builder.before(op).locateAt(op);
    loops = SumOfProducts.of(op, subscripts);
  }

  /** Builds the calls before the op, if it is a contraction that is large enough. */
  static boolean schedule(StructuredOp op, List<Subscripts> subscripts, Scheduler scheduler) {
    List<Value> factors = SumOfProducts.factorsOf(op);
    if (factors == null
        || !op.allOperands().stream()
            .allMatch(operand ->
                operand.type() instanceof MemRefType type
                    && type.strided() != null
                    && type.memorySpace() == null)) {
      return false;
    }
    Contraction contraction = new Contraction(op, subscripts);
    if (!contraction.isLarge()) {
      return false;
    }
    contraction.build(
        scheduler,
        new Gemm(scheduler, op, op.yielded(0).type())
            .product(
                contraction.packing(factors, contraction.loops.left()),
                contraction.packing(factors, contraction.loops.right())));
    return true;
  }

  /** Whether an op sums products over at least three loops. */
  static boolean isOne(StructuredOp op) {
    return op.loopCount() > 2 && SumOfProducts.factorsOf(op) != null;
  }

  private Packing packing(List<Value> factors, int input) {
    return new Packing(op.matchingArgument(input).type(), factors.get(input).definingOp());
  }

  private boolean isLarge() {
    double rows = Iterations.count(op, loops.rows(), WORTH_PACKING);
    double columns = Iterations.count(op, loops.columns(), WORTH_PACKING);
    double summed = Iterations.count(op, loops.summed(), WORTH_PACKING);
    return rows >= FEWEST_ROWS
        && summed >= FEWEST_ROWS
        && columns > 1
        && rows * columns * summed >= WORTH_PACKING;
  }

  private void build(Scheduler scheduler, Outlining.Outlined gemm) {
    List<Index> ranges = Index.of(builder, op.loopRanges(builder));
    Runnable multiply =
        () -> {
          List<Operand> operands =
              List.of(
                  new Operand(loops.left(), loops.rows(), loops.summed(), ranges),
                  new Operand(loops.right(), loops.summed(), loops.columns(), ranges),
                  new Operand(SumOfProducts.RESULT, loops.rows(), loops.columns(), ranges));
          scheduler.spread(
              builder,
              loops.batch().stream().map(ranges::get).toList(),
              indices ->
                  gemm.call(
                      builder,
                      operands.stream()
                          .flatMap(operand -> operand.matrix(indices).parts().stream())
                          .toArray(Value[]::new)));
          for (Operand operand : operands) {
            MemRef.dealloc(builder, operand.rowTable);
            MemRef.dealloc(builder, operand.columnTable);
          }
        };
    Scf.ifThen(
        builder,
        ranges.stream()
            .reduce(Index::min)
            .orElseThrow()
            .compare(CmpIPredicate.SGT, Index.of(builder, 0)),
        _ -> multiply.run());
  }

  /** An operand as a flat buffer with tables. */
  private final class Operand {
    private final List<Index> loopStrides;
    private final Value data;
    private final Index base;
    private final Value rowTable;
    private final Value columnTable;
    private final Index run;

    Operand(int number, List<Integer> rowLoops, List<Integer> columnLoops, List<Index> ranges) {
      Value memref = op.operandAt(number);
      Subscripts map = subscripts.get(number);
      List<Index> last = map.at(builder, loop -> ranges.get(loop).plus(-1));
      Iterations.assertFits(builder, op, number, map, ranges);
      StridedLayoutAttr layout = requireNonNull(MemRef.typeOf(memref).strided());
      ExtractStridedMetadataOp parts = MemRef.extractStridedMetadata(builder, memref);
      List<Index> strides =
          IntStream.range(0, map.rank())
              .mapToObj(d -> Index.stated(builder, layout.stride(d), parts.strides().get(d)))
              .toList();
      Index offset = Index.stated(builder, layout.offset(), parts.offset());
      Index end =
          IntStream.range(0, map.rank())
              .mapToObj(d -> last.get(d).times(strides.get(d).max(0)))
              .reduce(offset.plus(1), Index::plus);
      data =
          MemRef.reinterpretCast(
              builder,
              Gemm.flat(MemRef.typeOf(memref).elementType()),
              parts.baseBuffer(),
              Slice.contiguous(
                  builder.context(), List.of(Index.of(builder, 0).number()), List.of(end.value())));
      List<Index> first = map.at(builder, _ -> Index.of(builder, 0));
      base =
          IntStream.range(0, map.rank())
              .mapToObj(d -> first.get(d).times(strides.get(d)))
              .reduce(offset, Index::plus);
      loopStrides =
          IntStream.range(0, op.loopCount())
              .mapToObj(loop -> map.stride(builder, loop, strides))
              .toList();
      rowTable = table(rowLoops, ranges, loopStrides);
      columnTable = table(columnLoops, ranges, loopStrides);
      run = runOf(columnLoops, ranges, loopStrides);
    }

    Gemm.Matrix matrix(List<Index> inBatch) {
      return new Gemm.Matrix(
          data,
          base.plus(distance(loops.batch(), inBatch, loopStrides)).value(),
          rowTable,
          columnTable,
          run.value());
    }
  }

  private Index distance(List<Integer> loops, List<Index> indices, List<Index> strides) {
    return IntStream.range(0, loops.size())
        .mapToObj(i -> indices.get(i).times(strides.get(loops.get(i))))
        .reduce(Index.of(builder, 0), Index::plus);
  }

  /** How far each iteration of a group of loops is from the first. */
  private Value table(List<Integer> loops, List<Index> ranges, List<Index> strides) {
    List<Index> counts = loops.stream().map(ranges::get).toList();
    Value table =
        MemRef.alloc(
            builder,
            Gemm.flat(builder.context().index()),
            Index.product(builder, counts.stream()).value());
    Index.nest(
        counts,
        indices -> {
          Index position = Index.of(builder, 0);
          for (int i = 0; i < indices.size(); i++) {
            position = position.times(counts.get(i)).plus(indices.get(i));
          }
          MemRef.store(builder, distance(loops, indices, strides).value(), table, position.value());
        });
    return table;
  }

  /** How many iterations of a group of loops in a row touch neighbouring elements. */
  private Index runOf(List<Integer> loops, List<Index> ranges, List<Index> strides) {
    Index run = Index.of(builder, 1);
    Index inside = run;
    for (int loop : loops.reversed()) {
      Index longer = run.times(ranges.get(loop));
      run = run.ifEqual(inside, strides.get(loop).ifEqual(run, longer, run), run);
      inside = inside.times(ranges.get(loop));
    }
    return run;
  }
}
