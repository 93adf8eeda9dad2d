package org.mlir4j.dialects.vector.transform;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.dialects.vector.ContractionOp;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.dialects.vector.OuterProductOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;

/** Lowers contractions and outer products. */
final class Contractions {
  private Contractions() {}

  static boolean lower(ContractionOp op, Rewriter rewriter, ContractionStrategy strategy) {
    if (unbox(op, rewriter)) {
      return true;
    }
    Factors factors = Factors.of(op);
    if (!factors.canPromote()) {
      return rewriter.decline("its factors cannot be converted to the type of its result");
    }
    Operation root = Parts.root(rewriter, op);
    Value result =
        switch (strategy) {
          case DOT, LLVMINTR -> byDots(factors, rewriter);
          case OUTERPRODUCT -> byOuterProducts(factors, rewriter);
          case PARALLELARITH -> elementwise(factors, rewriter);
        };
    return rewriter.replaceIfPresent(
        root, result != null ? result : ContractionSlices.peel(factors, rewriter));
  }

  /** contract(a, b, c : vector<T>) → broadcast(contract(a, b, c[])) */
  static boolean unbox(ContractionOp op, Rewriter rewriter) {
    if (!(op.acc().type() instanceof VectorType type) || type.rank() > 0) {
      return false;
    }
    Operation root = Parts.root(rewriter, op);
    Value sum =
        Vector.contract(
            rewriter,
            op.lhs(),
            op.rhs(),
            Vector.extract(rewriter, op.acc()),
            op.indexingMaps(),
            op.iteratorTypes(),
            op.kind());
    return rewriter.replace(
        root, Vector.broadcast(rewriter, type, Vector.masked(rewriter, sum, op.regionMask())));
  }

  /** Whether it multiplies a matrix by a matrix or a vector, in any layout. */
  private static boolean isMatrixProduct(Factors factors) {
    List<Integer> reduced = factors.reduced();
    return reduced.size() == 1
        && !factors.acc().isEmpty()
        && factors.lhs().size() <= 2
        && factors.rhs().size() <= 2
        && factors.acc().stream()
            .noneMatch(loop -> factors.lhs().contains(loop) && factors.rhs().contains(loop));
  }

  /** A factor of a matrix product, transposed so that its reduction comes first or last. */
  private static Value oriented(
      Factors factors, Builder builder, boolean holdsRows, boolean reductionFirst) {
    boolean left = factors.lhs().contains(factors.acc().getFirst()) == holdsRows;
    List<Integer> loops = left ? factors.lhs() : factors.rhs();
    boolean fits = factors.reduced().contains(reductionFirst ? loops.getFirst() : loops.getLast());
    return Vector.reorder(
        builder, factors.op().operandAt(left ? 0 : 1), loops, fits ? loops : loops.reversed());
  }

  /** contract(a, b, c) → outerproduct(a[k], b[k], …outerproduct(a[0], b[0], c)) */
  private static @Nullable Value byOuterProducts(Factors factors, Builder builder) {
    if (!isMatrixProduct(factors) || factors.space().get(factors.reduced().getFirst()).scalable()) {
      return null;
    }
    ContractionOp op = factors.op();
    List<Extent> kept = factors.extents(factors.acc());
    if (kept.getFirst().scalable() && !kept.getLast().scalable()) {
      return null;
    }
    int reduced = factors.reduced().getFirst();
    Value rows = oriented(factors, builder, true, true);
    Value columns = oriented(factors, builder, false, true);
    List<Integer> order = new ArrayList<>(factors.acc());
    order.addFirst(reduced);
    Value mask = op.regionMask();
    Value masks = mask == null ? null : Vector.reorder(builder, mask, factors.all(), order);
    Value result = op.acc();
    for (long[] k : Parts.positions(factors.space().get(reduced).size())) {
      Value a = Vector.extract(builder, rows, k);
      Value b = Vector.extract(builder, columns, k);
      a = factors.promote(builder, a);
      b = factors.promote(builder, b);
      Value lanes = Parts.extractIfPresent(builder, masks, k);
      result = Vector.masked(builder, Vector.outerproduct(builder, a, b, result, op.kind()), lanes);
    }
    return result;
  }

  /** contract(a, b, c) → [sum(a[i] * b[j])] + c */
  private static @Nullable Value byDots(Factors factors, Builder builder) {
    ContractionOp op = factors.op();
    if (!isMatrixProduct(factors) || op.isMasked() || VectorType.isScalable(op.acc().type())) {
      return null;
    }
    Value rows = factors.promote(builder, oriented(factors, builder, true, false));
    Value columns = factors.promote(builder, oriented(factors, builder, false, false));
    int rank = factors.acc().size();
    Map<Long, Value> left = new HashMap<>();
    Map<Long, Value> right = new HashMap<>();
    Value dots =
        Parts.fill(
            builder,
            Arith.constantZero(builder, op.acc().type()),
            rank,
            at -> {
              Value a = left.computeIfAbsent(at[0], i -> Vector.extract(builder, rows, i));
              Value b =
                  rank == 1
                      ? columns
                      : right.computeIfAbsent(at[1], j -> Vector.extract(builder, columns, j));
              return Vector.reduction(builder, op.kind(), CombiningKind.MUL.combine(builder, a, b));
            });
    return op.kind().combine(builder, dots, op.acc());
  }

  /** contract(a, b, c) → a * b + c, if each reduction has one step */
  private static @Nullable Value elementwise(Factors factors, Builder builder) {
    List<Integer> reduced = factors.reduced();
    if (factors.op().isMasked() || !factors.extents(reduced).stream().allMatch(Extent::isUnit)) {
      return null;
    }
    List<Integer> order = new ArrayList<>(reduced);
    order.addAll(factors.acc());
    Value lhs = factors.spread(builder, 0, order);
    Value rhs = factors.spread(builder, 1, order);
    long[] origin = new long[reduced.size()];
    return Parts.accumulateProduct(
        builder,
        factors.op().kind(),
        Vector.extract(builder, lhs, origin),
        Vector.extract(builder, rhs, origin),
        factors.op().acc(),
        null);
  }

  /** outerproduct(a, b, c) → [fma(broadcast(a[i]), b, c[i])] */
  static boolean outerProduct(OuterProductOp op, Rewriter rewriter) {
    VectorType type = Vector.typeOf(op.result());
    if (type.rank() == 2 && type.isScalable(0)) {
      return rewriter.decline("its rows cannot be counted");
    }
    Operation root = Parts.root(rewriter, op);
    if (type.rank() == 1) {
      return rewriter.replace(
          root,
          Parts.accumulateProduct(
              rewriter,
              op.kind(),
              op.lhs(),
              Vector.broadcast(rewriter, type, op.rhs()),
              op.acc(),
              op.regionMask()));
    }
    return rewriter.replace(
        root,
        Parts.fill(
            rewriter,
            Arith.constantZero(rewriter, type),
            1,
            at ->
                Parts.accumulateProduct(
                    rewriter,
                    op.kind(),
                    Vector.broadcast(
                        rewriter, op.rhs().type(), Vector.extract(rewriter, op.lhs(), at)),
                    op.rhs(),
                    Parts.extractIfPresent(rewriter, op.acc(), at),
                    Parts.extractIfPresent(rewriter, op.regionMask(), at))));
  }
}
