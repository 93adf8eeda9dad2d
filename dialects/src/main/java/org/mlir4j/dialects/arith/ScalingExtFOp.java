package org.mlir4j.dialects.arith;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** Widens floats and multiplies them by a scale. */
@Op("arith.scaling_extf")
@Format(
    "$in `,` $scale (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `,` type($scale) `to` type($out)")
public abstract class ScalingExtFOp extends ScalingCastOp {
  @Property
  public abstract @Nullable Set<FastMath> fastmath();

  @Override
  protected void verifySelf() {
    verifyWidths(true);
  }
}
