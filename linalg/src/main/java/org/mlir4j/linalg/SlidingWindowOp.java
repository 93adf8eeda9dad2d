package org.mlir4j.linalg;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.schema.Property;

/**
 * A convolution or a pooling: a window moves over the first input in strides, and may have gaps.
 */
public abstract class SlidingWindowOp extends FixedOp {
  @Property(Constraints.Steps.class)
  public abstract long @Nullable [] strides();

  @Property(Constraints.Steps.class)
  public abstract long @Nullable [] dilations();

  @Override
  public final List<AffineMap> indexingMaps() {
    return Signature.of(signature()).maps(strides(), dilations());
  }

  @Override
  final void verifyKind() {
    verifySteps("strides", strides());
    verifySteps("dilations", dilations());
    super.verifyKind();
  }

  private void verifySteps(String name, long @Nullable [] steps) {
    int count = Signature.of(signature()).slidingCount();
    if (steps != null && steps.length != count) {
      throw error("it needs %s %s, not %s", count, name, steps.length);
    }
    for (int i = 0; steps != null && i < count; i++) {
      if (steps[i] == 0) {
        throw error("none of its %s may be 0", name);
      }
    }
  }
}
