package org.mlir4j.dialects.arith;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** Divides floats by a scale and rounds them to a narrower type. */
@Op("arith.scaling_truncf")
@Format(
    "$in `,` $scale ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `,` type($scale) `to` type($out)")
public abstract class ScalingTruncFOp extends ScalingCastOp {
  @Property
  public abstract @Nullable RoundingMode roundingmode();

  @Property
  public abstract @Nullable Set<FastMath> fastmath();

  @Override
  protected void verifySelf() {
    verifyWidths(false);
  }
}
