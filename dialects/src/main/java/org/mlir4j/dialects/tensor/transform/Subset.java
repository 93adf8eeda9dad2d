package org.mlir4j.dialects.tensor.transform;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.SliceLike;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.dialects.arith.AddIOp;
import org.mlir4j.dialects.arith.SubIOp;
import org.mlir4j.dialects.tensor.ExtractSliceOp;
import org.mlir4j.dialects.tensor.InsertSliceOp;
import org.mlir4j.dialects.vector.TransferOp;
import org.mlir4j.dialects.vector.TransferReadOp;
import org.mlir4j.dialects.vector.TransferWriteOp;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.VectorType;

/**
 * An op that takes a part out of a tensor or puts one in.
 *
 * @param tensor the operand that is the whole tensor
 * @param inserted the operand that is the new part, or null if the op extracts
 * @param box the elements of the whole that it may touch
 */
record Subset(Operation op, Use tensor, @Nullable Use inserted, Slice box) {
  /** The op that uses a tensor so, or null. */
  static @Nullable Subset of(Use use) {
    Operation op = use.owner();
    if ((op instanceof ExtractSliceOp || op instanceof TransferReadOp) && use.index() == 0) {
      return new Subset(op, use, null, boxOf(op));
    }
    return (op instanceof InsertSliceOp || op instanceof TransferWriteOp) && use.index() == 1
        ? new Subset(op, use, op.useAt(0), boxOf(op))
        : null;
  }

  /** Whether both have the same elements, laid out alike. */
  boolean isSameAs(Subset other) {
    if (op instanceof TransferOp a) {
      return other.op instanceof TransferOp b && a.hasSamePlace(b);
    }
    return !(other.op instanceof TransferOp)
        && partType() == other.partType()
        && IntStream.range(0, box.offsets().size())
            .allMatch(i -> areEqual(box.offsets().get(i), other.box.offsets().get(i)))
        && MixedValues.same(box.sizes(), other.box.sizes())
        && MixedValues.same(box.strides(), other.box.strides());
  }

  private static boolean areEqual(FoldResult a, FoldResult b) {
    if (a.constantLong() != null && b.constantLong() != null) {
      return Objects.equals(a.constantLong(), b.constantLong());
    }
    return a == b || Objects.equals(difference(sum(a), sum(b)), 0L);
  }

  /** Whether they provably share no element. */
  boolean isApartFrom(Subset other) {
    for (int i = 0; !isScalable() && !other.isScalable() && i < box.offsets().size(); i++) {
      if (endsBefore(box, other.box, i) || endsBefore(other.box, box, i)) {
        return true;
      }
    }
    return false;
  }

  private static boolean endsBefore(Slice first, Slice second, int dimension) {
    Long stride = first.strides().get(dimension).constantLong();
    Long otherStride = second.strides().get(dimension).constantLong();
    if (stride == null || stride <= 0 || otherStride == null || otherStride <= 0) {
      return false;
    }
    if (first.offsets().get(dimension) == second.offsets().get(dimension)
        && first.sizes().get(dimension) instanceof IntegerAttr size) {
      return size.isZero();
    }
    // An unrolled body asks this for each pair of its subsets, nearly always of constants.
    Long start = first.offsets().get(dimension).constantLong();
    Long count = first.sizes().get(dimension).constantLong();
    Long next = second.offsets().get(dimension).constantLong();
    if (start != null && count != null && next != null) {
      long end = ShapedType.plus(start, ShapedType.times(count - 1, stride));
      return end != ShapedType.DYNAMIC && end < next;
    }
    AffineValueMap last =
        sum(first.offsets().get(dimension))
            .combine(
                sum(first.sizes().get(dimension)),
                (offset, length) -> offset.add(length.sub(1).mul(stride)));
    Long gap = difference(sum(second.offsets().get(dimension)), last);
    return gap != null && gap > 0;
  }

  private static @Nullable Long difference(AffineValueMap a, AffineValueMap b) {
    AffineMap difference = a.combine(b, AffineExpr::sub).composed().map().simplify();
    return difference.isSingleConstant() ? difference.singleConstant() : null;
  }

  /** An index in terms of what its last few additions and subtractions start from. */
  private static AffineValueMap sum(FoldResult index) {
    return sum(index, 3);
  }

  private static AffineValueMap sum(FoldResult index, int depth) {
    Operation op = depth > 0 && index instanceof Value value ? value.definingOp() : null;
    return op instanceof AddIOp || op instanceof SubIOp
        ? sum(op.operandAt(0), depth - 1)
            .combine(
                sum(op.operandAt(1), depth - 1),
                op instanceof AddIOp ? AffineExpr::add : AffineExpr::sub)
        : AffineValueMap.of(index);
  }

  private boolean isScalable() {
    return op instanceof TransferOp transfer && VectorType.isScalable(transfer.vectorType());
  }

  private Type partType() {
    return inserted != null ? inserted.value().type() : op.resultAt(0).type();
  }

  private static Slice boxOf(Operation op) {
    return op instanceof TransferOp transfer
        ? Slice.contiguous(
            op.context(),
            List.copyOf(transfer.indices()),
            transfer.footprint().stream()
                .map(extent -> MixedValues.index(op.context(), extent.size()))
                .toList())
        : op.as(SliceLike.class).slice();
  }
}
