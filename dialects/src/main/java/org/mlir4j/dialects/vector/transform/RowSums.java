package org.mlir4j.dialects.vector.transform;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.mlir4j.dialects.Joined;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.dialects.vector.ContractionOp;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.dialects.vector.MultiDimReductionOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;

/**
 * Lowers contractions and reductions in one step, to arithmetic on whole rows.
 *
 * @param unrollLimit the most rows to write code for; more get loops
 */
record RowSums(long unrollLimit) {
  /** contract(a, b, c) → for each row of c, fma(a[…], b[…], row) for each step of the reductions */
  boolean contraction(ContractionOp op, Rewriter rewriter) {
    if (Contractions.unbox(op, rewriter)) {
      return true;
    }
    Factors factors = Factors.of(op);
    if (!factors.canPromote()) {
      return rewriter.decline("its factors cannot be converted to the type of its result");
    }
    Operation root = Parts.root(rewriter, op);
    List<Integer> kept = factors.acc();
    int last = factors.lhs().getLast();
    if (kept.isEmpty()
        || (kept.size() == 1 && !kept.contains(last) && factors.rhs().getLast() == last)) {
      return rewriter.replace(root, asReduction(factors, rewriter));
    }
    List<Integer> outer = new ArrayList<>(kept.subList(0, kept.size() - 1));
    List<Extent> rows = factors.extents(outer);
    outer.addAll(factors.reduced());
    int lanes = kept.getLast();
    VectorType type = Extent.vector(factors.element(), List.of(factors.space().get(lanes)));
    Function<List<FoldResult>, Value> lhs =
        rows(rewriter, factors.promote(rewriter, op.lhs()), factors.lhs(), outer, lanes, type);
    Function<List<FoldResult>, Value> rhs =
        rows(rewriter, factors.promote(rewriter, op.rhs()), factors.rhs(), outer, lanes, type);
    Value mask = op.regionMask();
    Function<List<FoldResult>, Value> masks =
        mask == null ? null : rows(rewriter, mask, factors.all(), outer, lanes, type);
    PartReader acc = new PartReader(rewriter, op.acc());
    Sweep sweep = Sweep.of(rewriter, factors.extents(outer), unrollLimit);
    return rewriter.replace(
        root,
        sweep.carry(
            rows,
            op.acc(),
            (row, result) ->
                Parts.put(
                    rewriter,
                    sweep.carry(
                        factors.extents(factors.reduced()),
                        acc.at(row),
                        (step, sum) -> {
                          List<FoldResult> position = new ArrayList<>(row);
                          position.addAll(step);
                          return Parts.accumulateProduct(
                              rewriter,
                              op.kind(),
                              lhs.apply(position),
                              rhs.apply(position),
                              sum,
                              masks == null ? null : masks.apply(position));
                        }),
                    result,
                    row)));
  }

  /**
   * Gives, for a position along the outer loops, an operand's values along the loop of the lanes.
   */
  private static Function<List<FoldResult>, Value> rows(
      Builder builder,
      Value operand,
      List<Integer> loops,
      List<Integer> outer,
      int lanes,
      VectorType row) {
    List<Integer> leading = loops.stream().filter(loop -> loop != lanes).toList();
    boolean varies = loops.contains(lanes);
    PartReader ordered =
        new PartReader(
            builder,
            varies
                ? Vector.reorder(builder, operand, loops, Joined.endingWith(leading, lanes))
                : operand);
    return position -> {
      Value part =
          ordered.at(leading.stream().map(loop -> position.get(outer.indexOf(loop))).toList());
      return varies ? part : Vector.broadcast(builder, row, part);
    };
  }

  /** contract(a, b, c) → multi_reduction(a * b, c) */
  private static Value asReduction(Factors factors, Builder builder) {
    List<Integer> order = new ArrayList<>(factors.acc());
    Stream.concat(factors.rhs().stream(), factors.lhs().stream())
        .filter(loop -> !factors.acc().contains(loop))
        .distinct()
        .forEach(order::add);
    ContractionOp op = factors.op();
    Value product =
        CombiningKind.MUL.combine(
            builder, factors.spread(builder, 0, order), factors.spread(builder, 1, order));
    Value mask = op.regionMask();
    Value lanes = mask == null ? null : Vector.reorder(builder, mask, factors.all(), order);
    return Vector.masked(
        builder,
        Vector.multiReduction(
            builder,
            op.kind(),
            product,
            op.acc(),
            LongStream.range(factors.acc().size(), order.size()).toArray()),
        lanes);
  }

  /** multi_reduction(v, acc) → each row of v, combined into its row, or its element, of acc */
  boolean reduction(MultiDimReductionOp op, Rewriter rewriter) {
    if (!op.kind().supports(op.source().type())) {
      return rewriter.decline("its kind cannot combine its elements");
    }
    Operation root = Parts.root(rewriter, op);
    List<Extent> leading = Extent.of(op.source().type());
    leading.removeLast();
    BitSet reduced = op.reduced();
    List<Extent> kept = new ArrayList<>();
    List<Extent> steps = new ArrayList<>();
    for (int i = 0; i < leading.size(); i++) {
      (reduced.get(i) ? steps : kept).add(leading.get(i));
    }
    Value mask = op.regionMask();
    PartReader source = new PartReader(rewriter, op.source());
    Sweep sweep = Sweep.of(rewriter, leading, unrollLimit);
    return rewriter.replace(
        root,
        sweep.carry(
            kept,
            op.acc(),
            (place, result) ->
                Parts.put(
                    rewriter,
                    sweep.carry(
                        steps,
                        place.isEmpty() ? op.acc() : Parts.at(rewriter, op.acc(), place),
                        (step, sum) -> {
                          Iterator<FoldResult> inPlace = place.iterator();
                          Iterator<FoldResult> inStep = step.iterator();
                          List<FoldResult> position = new ArrayList<>();
                          for (int i = 0; i < leading.size(); i++) {
                            position.add((reduced.get(i) ? inStep : inPlace).next());
                          }
                          Value row = source.at(position);
                          Value lanes = mask == null ? null : Parts.at(rewriter, mask, position);
                          return reduced.get(leading.size())
                              ? Vector.masked(
                                  rewriter,
                                  Vector.reduction(rewriter, op.kind(), row, sum, Set.of()),
                                  lanes)
                              : Parts.accumulate(rewriter, op.kind(), row, sum, lanes);
                        }),
                    result,
                    place)));
  }
}
