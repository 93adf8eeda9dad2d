package org.mlir4j.dialects.vector.transform;

import java.util.List;
import java.util.stream.IntStream;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.vector.ContractionOp;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;

/**
 * A contraction, taken apart. Each list holds the loop that each dimension of an operand runs
 * along.
 */
record Factors(
    ContractionOp op, List<Integer> lhs, List<Integer> rhs, List<Integer> acc, List<Extent> space) {
  static Factors of(ContractionOp op) {
    List<AffineMap> maps = op.indexingMaps();
    return new Factors(
        op, loops(maps.get(0)), loops(maps.get(1)), loops(maps.get(2)), op.iterationSpace());
  }

  private static List<Integer> loops(AffineMap map) {
    return IntStream.range(0, map.resultCount()).mapToObj(map::dimPosition).toList();
  }

  /** All loops, which are the dimensions of a mask. */
  List<Integer> all() {
    return Parts.range(space.size());
  }

  /** The loops that the result does not have. */
  List<Integer> reduced() {
    return all().stream().filter(loop -> !acc.contains(loop)).toList();
  }

  List<Extent> extents(List<Integer> loops) {
    return loops.stream().map(space::get).toList();
  }

  Type element() {
    return op.acc().type().elementOrSelf();
  }

  /** A factor, or a part of one, with the elements of the accumulator. */
  Value promote(Builder builder, Value factor) {
    Type from = factor.type().elementOrSelf();
    Type to = element();
    Type type = factor.type().withElementType(to);
    if (from == to) {
      return factor;
    }
    if (from instanceof IndexType || to instanceof IndexType) {
      return Arith.indexCast(builder, type, factor);
    }
    boolean widens = from.bitWidth() < to.bitWidth();
    if (from instanceof FloatType) {
      return widens ? Arith.extf(builder, type, factor) : Arith.truncf(builder, type, factor);
    }
    return to instanceof FloatType
        ? Arith.sitofp(builder, type, factor)
        : widens ? Arith.extsi(builder, type, factor) : Arith.trunci(builder, type, factor);
  }

  /** Whether {@link #promote} has a conversion. */
  boolean canPromote() {
    Type from = op.lhs().type().elementOrSelf();
    Type to = element();
    return from == to
        || (from instanceof FloatType
            ? to instanceof FloatType && from.bitWidth() != to.bitWidth()
            : to.isSignlessInteger()
                || (from instanceof IntegerType
                    && (to instanceof FloatType || to instanceof IndexType)));
  }

  /** The promoted left or right factor, repeated so that it has these loops. */
  Value spread(Builder builder, int side, List<Integer> order) {
    return Parts.spread(
        builder,
        promote(builder, op.operandAt(side)),
        side == 0 ? lhs : rhs,
        Extent.vector(element(), extents(order)),
        order);
  }
}
