package org.mlir4j.dialects.vector;

import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.memref.CastOp;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;

/** Simplifies accesses whose masks, or whose distances, are known. */
final class MaskedAccessRules {
  private MaskedAccessRules() {}

  /** maskedload(cast(m)) → maskedload(m) */
  @Fold
  static boolean skipLoadCast(MaskedLoadOp op) {
    return CastOp.skip(op.useAt(0));
  }

  /** maskedstore(cast(m)) → maskedstore(m) */
  @Fold
  static boolean skipStoreCast(MaskedStoreOp op) {
    return CastOp.skip(op.useAt(0));
  }

  /** gather(none, p) → p; gather(m[i + step]) → maskedload(m[i]) */
  @Canonicalize
  static @Nullable Value gather(GatherOp op, Rewriter rewriter) {
    if (op.isMasked()) {
      return null;
    }
    return MaskState.of(op.mask()) == MaskState.NONE
        ? op.passThru()
        : isStep(op.indices()) && op.isContiguous()
            ? Vector.maskedload(rewriter, op.base(), op.offsets(), op.mask(), op.passThru())
            : null;
  }

  /** scatter(none) → nothing; scatter(m[i + step]) → maskedstore(m[i]) */
  @Canonicalize
  static boolean scatter(ScatterOp op, Rewriter rewriter) {
    if (MaskState.of(op.mask()) == MaskState.NONE) {
      return op.resultCount() == 0 ? rewriter.erase(op) : rewriter.replace(op, op.base());
    }
    return isStep(op.indices())
        && op.isContiguous()
        && rewriter.replace(
            op,
            Vector.maskedstore(rewriter, op.base(), op.offsets(), op.mask(), op.valueToStore()));
  }

  private static boolean isStep(Value indices) {
    VectorType type = Vector.typeOf(indices);
    return indices.definingOp() instanceof StepOp
        || (type.rank() == 1
            && !type.isScalable(0)
            && indices.constant() instanceof DenseElementsAttr dense
            && LongStream.range(0, type.size(0))
                .allMatch(i -> ((IntegerAttr) dense.elementAt(i)).longValue() == i));
  }
}
