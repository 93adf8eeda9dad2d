package org.mlir4j.dialects.arith;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.ir.trait.Idempotent;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Op;

/** Bitwise or. */
@Op("arith.ori")
public abstract class OrIOp extends IntegerBinaryOp implements Pure, Commutative, Idempotent {
  @Override
  public WideInt evaluate(WideInt a, WideInt b) {
    return a.or(b);
  }
}
