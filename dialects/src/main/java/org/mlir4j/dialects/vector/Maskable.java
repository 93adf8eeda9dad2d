package org.mlir4j.dialects.vector;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Trait;
import org.mlir4j.ir.type.VectorType;

/** The op can stand in a {@link MaskOp}, which switches some of its lanes off. */
public interface Maskable extends Trait {
  /** The type of the mask that it takes. */
  VectorType expectedMaskType();

  /** Whether the mask op may give values for the lanes that are off. */
  default boolean supportsPassthru() {
    return false;
  }

  /** The mask op around it, if any. */
  default @Nullable MaskOp maskingOp() {
    return op().parentOp() instanceof MaskOp mask ? mask : null;
  }

  /** Whether it stands in a mask op. */
  default boolean isMasked() {
    return maskingOp() != null;
  }

  /** The mask of the op around it, if any. */
  default @Nullable Value regionMask() {
    MaskOp masking = maskingOp();
    return masking == null ? null : masking.mask();
  }

  /**
   * What a rewrite builds in front of and replaces: the mask op if there is one, or else this op.
   */
  default Operation maskRoot() {
    MaskOp masking = maskingOp();
    return masking == null ? op() : masking;
  }
}
