package org.mlir4j.linalg.schedule;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.arith.MulFOp;
import org.mlir4j.dialects.arith.MulIOp;
import org.mlir4j.dialects.cf.Cf;
import org.mlir4j.dialects.func.Outlining;
import org.mlir4j.dialects.memref.ExtractStridedMetadataOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.StructuredOp;

/**
 * A structured op that sums products, such as a matrix product or a convolution, as calls of {@link
 * Gemm}. Its loops fall into four groups: those of both inputs and the result, which form a batch;
 * the rows; the columns; and those that are summed over.
 */
final class Contraction {
  /** The fewest products that repay packing. */
  private static final long WORTH_PACKING = 1 << 15;

  private static final long FEWEST_ROWS = 4;
  private static final int RESULT = 2;

  private final StructuredOp op;
  private final List<Subscripts> subscripts;
  private final Builder builder;

  /** The input that runs along the result's last dimension is the right one. */
  private final int right;

  private final int left;
  private final List<Integer> batch;
  private final List<Integer> rows;
  private final List<Integer> columns;
  private final List<Integer> summed;

  private Contraction(StructuredOp op, List<Subscripts> subscripts) {
    this.op = op;
    this.subscripts = subscripts;
    builder = Builder.before(op).locateAt(op);
    Subscripts result = subscripts.get(RESULT);
    List<Integer> free =
        loops(
            result,
            loop ->
                result.uses(loop) && subscripts.get(0).uses(loop) != subscripts.get(1).uses(loop));
    right = !free.isEmpty() && subscripts.getFirst().uses(free.getLast()) ? 0 : 1;
    left = 1 - right;
    batch = loops(result, loop -> result.uses(loop) && !free.contains(loop));
    rows = free.stream().filter(subscripts.get(left)::uses).toList();
    columns = free.stream().filter(subscripts.get(right)::uses).toList();
    summed = loops(subscripts.get(left), loop -> !result.uses(loop));
  }

  /** Some of the loops, in the order in which an operand has them. */
  private List<Integer> loops(Subscripts order, IntPredicate test) {
    return IntStream.range(0, op.loopCount())
        .filter(test)
        .boxed()
        .sorted(Comparator.comparingInt(order::dimensionOf))
        .toList();
  }

  /** Builds the calls before the op, if it is a contraction that is large enough. */
  static boolean schedule(StructuredOp op, List<Subscripts> subscripts, Scheduler scheduler) {
    List<Packing> factors = factorsOf(op);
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
            .product(factors.get(contraction.left), factors.get(contraction.right)));
    return true;
  }

  /** Whether an op sums products over at least three loops. */
  static boolean isOne(StructuredOp op) {
    return op.loopCount() > 2 && factorsOf(op) != null;
  }

  /** Null unless the body is {@code c + a * b}, with at most a cast of each factor. */
  private static @Nullable List<Packing> factorsOf(StructuredOp op) {
    if (op.inputs().size() != 2 || op.inits().size() != 1) {
      return null;
    }
    Value carried = op.matchingArgument(RESULT);
    Reduction sum = Reduction.of(carried, op.yielded(0));
    if (sum == null
        || CombiningKind.of(sum.kind()) != CombiningKind.ADD
        || !Machine.hasLanesOf(carried.type())) {
      return null;
    }
    Operation product =
        sum.combiner().operandAt(sum.combiner().operandAt(0) == carried ? 1 : 0).definingOp();
    if (product == null || !(product instanceof MulFOp || product instanceof MulIOp)) {
      return null;
    }
    List<Packing> factors = new ArrayList<>();
    for (Value element : op.body().arguments().subList(0, 2)) {
      Operation user = element.hasOneUse() ? element.users().getFirst() : null;
      boolean isCast =
          user != null
              && user.operandCount() == 1
              && user.resultCount() == 1
              && user.definition().dialectName().equals("arith")
              && user.attribute("roundingmode") == null
              && product.allOperands().contains(user.resultAt(0));
      if (user != product && !isCast) {
        return null;
      }
      factors.add(new Packing(element.type(), isCast ? user : null));
    }
    return factors;
  }

  private boolean isLarge() {
    long[] ranges = op.staticLoopRanges();
    ToDoubleFunction<List<Integer>> size =
        group ->
            group.stream()
                .mapToDouble(
                    loop -> ranges[loop] == ShapedType.DYNAMIC ? WORTH_PACKING : ranges[loop])
                .reduce(1, (a, b) -> a * b);
    return size.applyAsDouble(rows) >= FEWEST_ROWS
        && size.applyAsDouble(summed) >= FEWEST_ROWS
        && size.applyAsDouble(columns) > 1
        && size.applyAsDouble(rows) * size.applyAsDouble(columns) * size.applyAsDouble(summed)
            >= WORTH_PACKING;
  }

  private void build(Scheduler scheduler, Outlining.Outlined gemm) {
    List<Index> ranges = Index.of(builder, op.loopRanges(builder));
    Runnable multiply =
        () -> {
          List<Operand> operands =
              List.of(
                  new Operand(left, rows, summed, ranges),
                  new Operand(right, summed, columns, ranges),
                  new Operand(RESULT, rows, columns, ranges));
          scheduler.spread(
              builder,
              batch.stream().map(ranges::get).toList(),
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
      List<Index> sizes = Index.of(builder, Linalg.sizes(builder, memref));
      for (int d = 0; d < map.rank(); d++) {
        if (!last.get(d).isKnown()
            || !sizes.get(d).isKnown()
            || last.get(d).known() >= sizes.get(d).known()) {
          Cf.assertOp(
              builder,
              last.get(d).compare(CmpIPredicate.SLT, sizes.get(d)),
              "dimension "
                  + d
                  + " of operand "
                  + number
                  + " is as large as the other operands need");
        }
      }
      StridedLayoutAttr layout = requireNonNull(MemRef.typeOf(memref).strided());
      ExtractStridedMetadataOp parts = MemRef.extractStridedMetadata(builder, memref);
      List<Index> strides =
          IntStream.range(0, map.rank())
              .mapToObj(d -> stated(layout.stride(d), parts.strides().get(d)))
              .toList();
      Index offset = stated(layout.offset(), parts.offset());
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
          base.plus(distance(batch, inBatch, loopStrides)).value(),
          rowTable,
          columnTable,
          run.value());
    }
  }

  private Index stated(long inType, Value actual) {
    return inType == ShapedType.DYNAMIC ? new Index(builder, actual) : Index.of(builder, inType);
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
