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
   * The count, if the range is known to be empty, or its length and the step are known. A step that
   * is not positive is undefined, and counts as no iterations.
   */
  public static @Nullable BigInteger of(
      FoldResult lower, FoldResult upper, FoldResult step, boolean signed) {
    BigInteger distance = step.isZero() ? BigInteger.ZERO : distance(lower, upper, signed);
    if (distance == null || distance.signum() <= 0) {
      return distance == null ? null : BigInteger.ZERO;
    }
    if (!(step.constant() instanceof IntegerAttr known)) {
      return null;
    }
    BigInteger stride = known.value().value(signed);
    return stride.equals(BigInteger.ONE)
        ? distance
        : stride.signum() > 0
            ? distance.subtract(BigInteger.ONE).divide(stride).add(BigInteger.ONE)
            : BigInteger.ZERO;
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
