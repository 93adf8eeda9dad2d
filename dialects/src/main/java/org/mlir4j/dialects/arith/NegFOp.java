package org.mlir4j.dialects.arith;

import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.trait.Involution;
import org.mlir4j.schema.Op;

/** A float with its sign flipped. */
@Op("arith.negf")
public abstract class NegFOp extends FloatUnaryOp implements Involution {
  @Override
  public WideFloat evaluate(WideFloat a) {
    return a.negate();
  }
}
