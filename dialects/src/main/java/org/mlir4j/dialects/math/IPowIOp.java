package org.mlir4j.dialects.math;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.IntegerBinaryOp;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Op;

/**
 * A signed integer raised to another. A negative exponent gives the reciprocal, rounded toward
 * zero.
 */
@Op("math.ipowi")
public abstract class IPowIOp extends IntegerBinaryOp implements Pure {
  @Override
  public @Nullable WideInt evaluate(WideInt base, WideInt exponent) {
    int width = base.width();
    if (exponent.isNegative() && !base.abs().isOne()) {
      return base.isZero() ? null : WideInt.zero(width);
    }
    WideInt power = WideInt.one(width);
    for (int bit = exponent.activeBits() - 1; bit >= 0; bit--) {
      power = power.mul(power);
      power = exponent.bit(bit) ? power.mul(base) : power;
    }
    return power;
  }
}
