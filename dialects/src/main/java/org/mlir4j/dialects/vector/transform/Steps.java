package org.mlir4j.dialects.vector.transform;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.rewrite.Rewriter;

/** The steps of a transfer along the first dimension of its vector. */
final class Steps {
  private Steps() {}

  /** The tensor that is written, if it is one. */
  static List<Value> carried(Transfer transfer) {
    return transfer.base().type() instanceof TensorType ? List.of(transfer.base()) : List.of();
  }

  /** What is left at a step along the first dimension, on the tensor so far if there is one. */
  static Transfer at(Builder builder, Transfer transfer, List<Value> tensor, FoldResult index) {
    List<Value> indices = new ArrayList<>(transfer.indices());
    int along = transfer.along().getFirst();
    if (along >= 0) {
      indices.set(along, moved(builder, indices.get(along), index));
    }
    return transfer
        .select(IntStream.range(1, transfer.along().size()).boxed().toList())
        .at(tensor.isEmpty() ? transfer.base() : tensor.getFirst(), indices);
  }

  private static Value moved(Builder builder, Value start, FoldResult steps) {
    return MixedValues.value(
        builder,
        Affine.composedApply(
            builder,
            AffineMap.of(2, 0, AffineExpr.dim(0).add(AffineExpr.dim(1))),
            List.of(start, steps)));
  }

  /**
   * Whether a step is in bounds, and on if the mask has no other dimension; null if it always is.
   */
  static @Nullable Value takesPart(Rewriter rewriter, Transfer transfer, FoldResult index) {
    int along = transfer.along().getFirst();
    if (along < 0) {
      return null;
    }
    Value inside =
        transfer.inBounds().getFirst()
            ? null
            : Arith.cmpi(
                rewriter,
                CmpIPredicate.SGT,
                transfer.limit(rewriter, 0),
                moved(rewriter, transfer.indices().get(along), index));
    Value mask = transfer.mask();
    Value on =
        mask == null || Vector.rankOf(mask.type()) > 1
            ? null
            : Vector.extract(rewriter, mask, List.of(index));
    return inside == null ? on : Parts.both(rewriter, inside, on);
  }
}
