package org.mlir4j.dialects.math;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.FloatBinaryOp;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.schema.Op;

/** A float raised to a float. */
@Op("math.powf")
public abstract class PowFOp extends FloatBinaryOp {
  @Override
  public @Nullable WideFloat evaluate(WideFloat a, WideFloat b) {
    // Java has a NaN for 1 to a NaN and for ±1 to an infinity, where IEEE 754 has 1.
    boolean isOne = a.isOne() || (a.abs().isOne() && b.isInfinite());
    return RealFunctionOp.rounded(
        a.format(), isOne ? 1 : StrictMath.pow(a.doubleValue(), b.doubleValue()));
  }
}
