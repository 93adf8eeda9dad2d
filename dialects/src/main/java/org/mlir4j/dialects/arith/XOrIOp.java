package org.mlir4j.dialects.arith;

import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Op;

/** Bitwise exclusive or. */
@Op("arith.xori")
public abstract class XOrIOp extends IntegerBinaryOp implements Pure, Commutative {
  @Override
  public WideInt evaluate(WideInt a, WideInt b) {
    return a.xor(b);
  }
}
