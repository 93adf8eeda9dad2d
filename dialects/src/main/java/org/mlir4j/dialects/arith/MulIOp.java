package org.mlir4j.dialects.arith;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.schema.Op;

/** The product of two integers. */
@Op("arith.muli")
public abstract class MulIOp extends OverflowingOp implements Commutative {
  @Override
  public WideInt evaluate(WideInt a, WideInt b) {
    return a.mul(b);
  }
}
