package org.mlir4j.dialects.vector.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.dialects.vector.MultiDimReductionOp;
import org.mlir4j.dialects.vector.ScanOp;
import org.mlir4j.dialects.vector.Vector;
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
    Value result = acc;
    if (inner) {
      result =
          Parts.fill(
              rewriter,
              Arith.constantZero(rewriter, row),
              1,
              at -> {
                Value part = Vector.extract(rewriter, source, at);
                Value start = Vector.extract(rewriter, acc, at);
                Value on = Parts.extractIfPresent(rewriter, lanes, at);
                return Vector.masked(
                    rewriter, Vector.reduction(rewriter, op.kind(), part, start, Set.of()), on);
              });
    } else {
      for (long[] at : Parts.positions(steps.size())) {
        result =
            Parts.accumulate(
                rewriter,
                op.kind(),
                Vector.extract(rewriter, source, at),
                result,
                Parts.extractIfPresent(rewriter, lanes, at));
      }
    }
    return rewriter.replace(
        root,
        kept.isEmpty()
            ? Vector.extract(rewriter, result, 0)
            : Parts.reshape(rewriter, op.dest().type(), result));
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
