package org.mlir4j.dialects.vector.transform;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.dialects.vector.ContractionOp;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.dialects.vector.IteratorType;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;

/** Cuts a contraction into smaller ones, along one of its loops. */
final class ContractionSlices {
  private ContractionSlices() {}

  /** contract → one contraction for each step of a loop: batch loops first, and reductions last */
  static @Nullable Value peel(Factors factors, Builder builder) {
    ContractionOp op = factors.op();
    if (factors.space().size() == 1) {
      Value product =
          CombiningKind.MUL.combine(
              builder, factors.promote(builder, op.lhs()), factors.promote(builder, op.rhs()));
      return Vector.masked(
          builder,
          Vector.reduction(builder, op.kind(), product, op.acc(), Set.of()),
          op.regionMask());
    }
    Integer loop = firstLoop(factors);
    if (factors.space().get(loop).scalable()) {
      return null;
    }
    List<AffineMap> maps = mapsWithout(factors, loop);
    List<IteratorType> iterators = new ArrayList<>(op.iteratorTypes());
    iterators.remove(loop.intValue());
    int along = factors.acc().indexOf(loop);
    Value mask = op.regionMask();
    Value result = along < 0 ? op.acc() : Arith.constantZero(builder, op.acc().type());
    for (long[] step : Parts.positions(factors.space().get(loop).size())) {
      Value lhs = slice(builder, op.lhs(), factors.lhs().indexOf(loop), step[0]);
      Value rhs = slice(builder, op.rhs(), factors.rhs().indexOf(loop), step[0]);
      Value acc = along < 0 ? result : slice(builder, op.acc(), along, step[0]);
      Value lanes = mask == null ? null : slice(builder, mask, loop, step[0]);
      Value part =
          Vector.masked(
              builder, Vector.contract(builder, lhs, rhs, acc, maps, iterators, op.kind()), lanes);
      result = along < 0 ? part : withSlice(builder, part, result, along, step[0]);
    }
    return result;
  }

  private static Integer firstLoop(Factors factors) {
    ToIntFunction<Integer> urgency =
        loop -> {
          boolean shared = factors.lhs().contains(loop) && factors.rhs().contains(loop);
          return factors.acc().contains(loop) ? (shared ? 0 : 1) : shared ? 3 : 2;
        };
    return Stream.concat(factors.lhs().stream(), factors.rhs().stream())
        .min(Comparator.comparingInt(urgency))
        .orElseThrow();
  }

  private static List<AffineMap> mapsWithout(Factors factors, Integer loop) {
    return Stream.of(factors.lhs(), factors.rhs(), factors.acc())
        .map(loops ->
            AffineMap.projection(
                factors.space().size() - 1,
                loops.stream()
                    .filter(each -> !each.equals(loop))
                    .mapToInt(each -> each > loop ? each - 1 : each)
                    .toArray()))
        .toList();
  }

  /** A vector at an index of one dimension; all of it for dimension -1. */
  private static Value slice(Builder builder, Value vector, int dimension, long index) {
    if (dimension <= 0) {
      return dimension < 0 ? vector : Vector.extract(builder, vector, index);
    }
    List<Extent> extents = Extent.of(vector.type());
    extents.remove(dimension);
    return Parts.fill(
        builder,
        Arith.constantZero(builder, Extent.vector(vector.type().elementOrSelf(), extents)),
        1,
        at -> slice(builder, Vector.extract(builder, vector, at), dimension - 1, index));
  }

  private static Value withSlice(
      Builder builder, Value slice, Value vector, int dimension, long index) {
    if (dimension == 0) {
      return Vector.insert(builder, slice, vector, index);
    }
    Value result = vector;
    for (long[] at : Parts.positions(Vector.typeOf(vector), 1)) {
      Value row = Vector.extract(builder, result, at);
      result =
          Vector.insert(
              builder,
              withSlice(builder, Vector.extract(builder, slice, at), row, dimension - 1, index),
              result,
              at);
    }
    return result;
  }
}
