package org.mlir4j.dialects.math;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.FloatBinaryOp;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.schema.Op;

/** The angle of the point whose y is the first operand and whose x is the second. */
@Op("math.atan2")
public abstract class Atan2Op extends FloatBinaryOp {
  @Override
  public @Nullable WideFloat evaluate(WideFloat a, WideFloat b) {
    return RealFunctionOp.rounded(a.format(), StrictMath.atan2(a.doubleValue(), b.doubleValue()));
  }
}
