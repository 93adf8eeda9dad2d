package org.mlir4j.dialects.vector;

import java.util.Arrays;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.type.VectorType;

/** What is known of the lanes of a mask. */
public enum MaskState {
  /** All are set. */
  ALL,
  /** None is set. */
  NONE,
  /** Some are set, or nothing is known. */
  MIXED;

  /** What the op that makes a mask shows of it. */
  public static MaskState of(Value mask) {
    if (mask.constant() instanceof DenseElementsAttr dense) {
      return !dense.isSplat() ? MIXED : dense.integerAt(0).isZero() ? NONE : ALL;
    }
    if (mask.definingOp() instanceof ConstantMaskOp box) {
      long[] sizes = box.maskDimSizes();
      VectorType type = Vector.typeOf(mask);
      return sizes[0] == 0
          ? NONE
          : type.rank() == 0 || Arrays.equals(sizes, type.shape()) ? ALL : MIXED;
    }
    return mask.definingOp() instanceof CreateMaskOp box
            && box.operands().stream()
                .map(Value::constantLong)
                .anyMatch(size -> size != null && size <= 0)
        ? NONE
        : MIXED;
  }
}
