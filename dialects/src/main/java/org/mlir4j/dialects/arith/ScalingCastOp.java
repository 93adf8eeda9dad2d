package org.mlir4j.dialects.arith;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/**
 * Converts floats that share a scale, as the microscaling formats do. Only the scale's exponent
 * counts.
 */
public abstract class ScalingCastOp extends Operation implements Pure, Elementwise {
  @Operand(Is.FloatLike.class)
  public abstract Value in();

  @Operand(Is.FloatLike.class)
  public abstract Value scale();

  @Result(Is.FloatLike.class)
  public abstract Value out();

  /** Throws unless the result's elements are wider, or narrower, and nothing else differs. */
  final void verifyWidths(boolean widens) {
    Type in = in().type();
    Type out = out().type();
    int growth = out.elementOrSelf().bitWidth() - in.elementOrSelf().bitWidth();
    if ((widens ? growth <= 0 : growth >= 0) || in.withElementType(out.elementOrSelf()) != out) {
      throw error(
          "it converts floats to %s ones of the same shape, not %s to %s",
          widens ? "wider" : "narrower", in, out);
    }
  }
}
