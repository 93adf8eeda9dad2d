package org.mlir4j.dialects.arith;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.ir.trait.Idempotent;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Op;

/** Bitwise and. */
@Op("arith.andi")
public abstract class AndIOp extends IntegerBinaryOp implements Pure, Commutative, Idempotent {
  @Override
  public WideInt evaluate(WideInt a, WideInt b) {
    return a.and(b);
  }
}
