package org.mlir4j.dialects.arith;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.schema.Op;

/** The sum of two integers. */
@Op("arith.addi")
public abstract class AddIOp extends OverflowingOp implements Commutative {
  @Override
  public WideInt evaluate(WideInt a, WideInt b) {
    return a.add(b);
  }
}
