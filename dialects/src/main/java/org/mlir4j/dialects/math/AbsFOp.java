package org.mlir4j.dialects.math;

import org.mlir4j.dialects.arith.FloatUnaryOp;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.schema.Op;

/** A float without its sign. */
@Op("math.absf")
public abstract class AbsFOp extends FloatUnaryOp {
  @Override
  public WideFloat evaluate(WideFloat a) {
    return a.abs();
  }
}
