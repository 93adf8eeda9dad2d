package org.mlir4j.dialects.math;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.FloatUnaryOp;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.number.WideFloat;

/**
 * A function whose value is rounded. It is worked out ahead of time for f32 and f64, where it has a
 * value.
 */
public abstract class RealFunctionOp extends FloatUnaryOp {
  /** The function, with the same result on every processor, or a NaN to leave the op alone. */
  abstract double apply(double x);

  @Override
  public final @Nullable WideFloat evaluate(WideFloat a) {
    return a.isNegative() && !takesNegatives() ? null : rounded(a.format(), apply(a.doubleValue()));
  }

  static @Nullable WideFloat rounded(FloatFormat format, double value) {
    return (format == FloatFormat.F32 || format == FloatFormat.F64) && !Double.isNaN(value)
        ? WideFloat.of(format, value)
        : null;
  }

  /** Whether to work out the function for operands whose sign is set, which include -0. */
  boolean takesNegatives() {
    return true;
  }
}
