package org.mlir4j.dialects.scf;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.AddIOp;
import org.mlir4j.dialects.arith.IntegerOverflow;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;

/** How often a counted loop runs. */
public final class TripCount {
  private TripCount() {}

  /**
   * The count, if the bounds are a known distance apart and the step is a positive constant, or if
   * the range is known to be empty.
   */
  public static @Nullable BigInteger of(
      FoldResult lower, FoldResult upper, FoldResult step, boolean signed) {
    BigInteger distance = distance(lower, upper, signed);
    if (distance == null || distance.signum() <= 0) {
      return distance == null ? null : BigInteger.ZERO;
    }
    BigInteger stride =
        step.constant() instanceof IntegerAttr known
            ? known.value().value(signed)
            : BigInteger.ZERO;
    return stride.signum() > 0
        ? distance.subtract(BigInteger.ONE).divide(stride).add(BigInteger.ONE)
        : null;
  }

  private static @Nullable BigInteger distance(FoldResult lower, FoldResult upper, boolean signed) {
    if (lower == upper) {
      return BigInteger.ZERO;
    }
    if (upper.constant() instanceof IntegerAttr end) {
      return lower.constant() instanceof IntegerAttr start
          ? end.value().value(signed).subtract(start.value().value(signed))
          : null;
    }
    return upper instanceof Value end
            && end.definingOp() instanceof AddIOp sum
            && sum.lhs() == lower
            && sum.rhs().constant() instanceof IntegerAttr length
            && sum.overflowFlags().contains(signed ? IntegerOverflow.NSW : IntegerOverflow.NUW)
        ? length.value().value(signed)
        : null;
  }
}
