package org.mlir4j.dialects.affine.transform;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.affine.AffineAccessOp;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.dialects.affine.analysis.MemoryAccess;
import org.mlir4j.dialects.memref.AllocLikeOp;
import org.mlir4j.dialects.memref.DimOp;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;

/**
 * How an affine load or store moves from lane to lane.
 *
 * @param map for each dimension of the vector, that of the memref which it runs along, or 0
 * @param overruns the loops whose last vector may reach elements that no iteration does
 */
record LaneAccess(AffineMap map, List<VectorLoop> overruns) {
  /** Null unless neighbouring lanes touch neighbouring elements, or all read the same one. */
  static @Nullable LaneAccess of(AffineAccessOp op, List<VectorLoop> around, int vectorRank) {
    AffineValueMap subscripts = op.valueMap().composed();
    List<AffineExpr> along =
        new ArrayList<>(Collections.nCopies(vectorRank, AffineExpr.constant(0)));
    List<VectorLoop> overruns = new ArrayList<>();
    for (VectorLoop each : around) {
      BitSet moving = movingWith(subscripts, each.loop());
      int dimension = moving.nextSetBit(0);
      if (dimension < 0) {
        continue;
      }
      AffineExpr subscript = subscripts.map().result(dimension);
      AffineExpr index = indexIn(subscripts, each.loop());
      if (moving.cardinality() > 1
          || along.contains(AffineExpr.dim(dimension))
          || !isConsecutive(subscript, index, each)) {
        return null;
      }
      along.set(each.dimension(), AffineExpr.dim(dimension));
      if (each.hasTail() && !endsWithMemRef(op, dimension, each.loop())) {
        overruns.add(each);
      }
    }
    AffineMap map = AffineMap.of(op.memrefType().rank(), 0, along);
    return op.resultCount() == 1 || map.isProjectedPermutation()
        ? new LaneAccess(map, overruns)
        : null;
  }

  /** The positions of the subscripts, which must be composed, that depend on a loop's index. */
  static BitSet movingWith(AffineValueMap subscripts, AffineForOp loop) {
    BitSet moving = new BitSet();
    if (subscripts.operands().contains(loop.inductionVariable())) {
      AffineExpr index = indexIn(subscripts, loop);
      for (int i = 0; i < subscripts.map().resultCount(); i++) {
        moving.set(i, subscripts.map().result(i).contains(index));
      }
    }
    return moving;
  }

  private static AffineExpr indexIn(AffineValueMap subscripts, AffineForOp loop) {
    int position = subscripts.operands().indexOf(loop.inductionVariable());
    int dims = subscripts.map().dimCount();
    return position < dims ? AffineExpr.dim(position) : AffineExpr.symbol(position - dims);
  }

  /**
   * The subscript is the index, or a remainder of it that wraps only between vectors, plus terms
   * that stand still.
   */
  private static boolean isConsecutive(AffineExpr subscript, AffineExpr index, VectorLoop loop) {
    List<AffineExpr> moving =
        subscript.summands().stream().filter(term -> term.contains(index)).toList();
    AffineMap lower = loop.loop().lowerBoundMap();
    return moving.size() == 1
        && (moving.getFirst().equals(index)
            || (moving.getFirst() instanceof AffineExpr.Binary mod
                && mod.kind() == AffineExpr.Kind.MOD
                && mod.lhs().equals(index)
                && mod.rhs() instanceof AffineExpr.Constant period
                && period.value() % loop.lanes() == 0
                && lower.results().stream().allMatch(bound -> bound.isMultipleOf(loop.lanes()))));
  }

  /**
   * Whether the first iteration past the loop's end is also past the memref's, where a transfer
   * stops by itself.
   */
  private static boolean endsWithMemRef(AffineAccessOp op, int dimension, AffineForOp loop) {
    Long offset = MemoryAccess.of(op).offsetFrom(loop.inductionVariable(), dimension);
    AffineValueMap upper = loop.upperBound().composed();
    if (offset == null || offset < 0 || upper.map().resultCount() != 1) {
      return false;
    }
    if (!op.memrefType().isDynamic(dimension)) {
      return upper.map().isSingleConstant()
          && upper.map().singleConstant() >= op.memrefType().size(dimension) - offset;
    }
    Value end = upper.valueOf(upper.map().result(0));
    return end != null
        && ((end.definingOp() instanceof DimOp size
                && size.source() == op.memref()
                && size.dimension() == dimension)
            || (op.memref().definingOp() instanceof AllocLikeOp alloc
                && alloc.sizes().get(dimension) == end));
  }
}
