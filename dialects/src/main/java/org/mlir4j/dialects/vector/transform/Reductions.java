package org.mlir4j.dialects.vector.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.dialects.vector.MultiDimReductionOp;
import org.mlir4j.dialects.vector.ScanOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;

/** Lowers reductions along several dimensions, and scans. */
final class Reductions {
  private Reductions() {}

  /**
   * multi_reduction(v) → a transpose and a reshaping to two dimensions, and then a step for each
   * row
   */
  static boolean lower(MultiDimReductionOp op, Rewriter rewriter, ReductionStrategy strategy) {
    VectorType type = Vector.typeOf(op.source());
    BitSet dimensions = op.reduced();
    List<Integer> all = Parts.range(type.rank());
    List<Integer> reduced = all.stream().filter(dimensions::get).toList();
    List<Integer> kept = all.stream().filter(each -> !dimensions.get(each)).toList();
    boolean inner = strategy == ReductionStrategy.INNER_REDUCTION;
    List<Integer> order = new ArrayList<>(inner ? kept : reduced);
    order.addAll(inner ? reduced : kept);
    Extent steps = Extent.product(reduced.stream().map(each -> Extent.of(type, each)).toList());
    Extent places = Extent.product(kept.stream().map(each -> Extent.of(type, each)).toList());
    if ((inner ? places : steps).scalable()
        || all.stream().filter(type::isScalable).count() > 1
        || !op.kind().supports(type)) {
      return rewriter.decline("its rows cannot be counted, or cannot be combined");
    }
    Operation root = Parts.root(rewriter, op);
    List<Extent> matrix = inner ? List.of(places, steps) : List.of(steps, places);
    Value mask = op.regionMask();
    Value masks = mask == null ? null : Vector.reorder(rewriter, mask, all, order);
    Value rows = Vector.reorder(rewriter, op.source(), all, order);
    Value lanes =
        masks == null
            ? null
            : Parts.reshape(rewriter, Extent.vector(op.context().i1(), matrix), masks);
    Value source = Parts.reshape(rewriter, Extent.vector(type.elementType(), matrix), rows);
    Type row = Extent.vector(type.elementType(), List.of(places));
    Value acc =
        kept.isEmpty()
            ? Vector.broadcast(rewriter, row, op.acc())
            : Parts.reshape(rewriter, row, op.acc());
    Value result =
        inner
            ? reduceEachRow(rewriter, op.kind(), source, lanes, acc)
            : combineRows(rewriter, op.kind(), source, lanes, acc);
    return rewriter.replace(
        root,
        kept.isEmpty()
            ? Vector.extract(rewriter, result, 0)
            : Parts.reshape(rewriter, op.dest().type(), result));
  }

  /** Lane i of the result is the reduction of row i, from lane i of the accumulator on. */
  private static Value reduceEachRow(
      Builder builder, CombiningKind kind, Value rows, @Nullable Value mask, Value acc) {
    return Parts.fill(
        builder,
        Arith.constantZero(builder, acc.type()),
        1,
        at -> {
          Value row = Vector.extract(builder, rows, at);
          Value start = Vector.extract(builder, acc, at);
          Value on = Parts.extractIfPresent(builder, mask, at);
          return Vector.masked(builder, Vector.reduction(builder, kind, row, start, Set.of()), on);
        });
  }

  /** Combines each row in turn into the accumulator. */
  private static Value combineRows(
      Builder builder, CombiningKind kind, Value rows, @Nullable Value mask, Value acc) {
    Value result = acc;
    for (long[] at : Parts.positions(Vector.typeOf(rows), 1)) {
      Value row = Vector.extract(builder, rows, at);
      result =
          Parts.accumulate(builder, kind, row, result, Parts.extractIfPresent(builder, mask, at));
    }
    return result;
  }

  /** scan(v, first) → each slice of v, combined with the slice of the result before it */
  static boolean scan(ScanOp op, Rewriter rewriter) {
    VectorType type = Vector.typeOf(op.source());
    int along = (int) op.reductionDim();
    if (type.isScalable(along) || op.initialValue().type().elementOrSelf() != type.elementType()) {
      return rewriter.decline(
          "its steps cannot be counted, or its initial value has other elements");
    }
    long[] sizes = type.shape();
    sizes[along] = 1;
    Value result = Arith.constantZero(rewriter, type);
    Value running =
        op.inclusive() ? null : Parts.reshape(rewriter, type.withShape(sizes), op.initialValue());
    Value before = null;
    for (long[] step : Parts.positions(type.size(along))) {
      long[] offsets = new long[sizes.length];
      offsets[along] = step[0];
      Value slice = Vector.extractStridedSlice(rewriter, op.source(), offsets, sizes);
      Value next = op.inclusive() ? slice : before;
      running =
          running == null
              ? slice
              : next == null ? running : op.kind().combine(rewriter, running, next);
      result = Vector.insertStridedSlice(rewriter, running, result, offsets);
      before = slice;
    }
    return rewriter.replace(
        op,
        List.of(
            result, Parts.reshape(rewriter, op.initialValue().type(), requireNonNull(running))));
  }
}
