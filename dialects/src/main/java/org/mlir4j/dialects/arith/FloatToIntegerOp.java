package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.FloatType;

/** A float rounded toward zero to an integer. One out of range gives poison. */
public abstract class FloatToIntegerOp extends CastOp {
  /** Whether the integer is signed. */
  public abstract boolean isSigned();

  @Override
  final boolean converts(Type from, Type to) {
    return from instanceof FloatType && to.isSignlessInteger();
  }

  @Override
  final String conversion() {
    return "a float to a signless integer";
  }

  @Override
  public final @Nullable WideInt evaluate(WideInt bits) {
    return WideFloat.ofBits(Constants.format(from()), bits).toInteger(to().bitWidth(), isSigned());
  }
}
