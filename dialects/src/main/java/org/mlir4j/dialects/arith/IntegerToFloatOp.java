package org.mlir4j.dialects.arith;

import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.FloatType;

/** The float nearest to an integer. */
public abstract class IntegerToFloatOp extends CastOp {
  /** Whether the integer is read as signed. */
  public abstract boolean isSigned();

  @Override
  final boolean converts(Type from, Type to) {
    return from.isSignlessInteger() && to instanceof FloatType;
  }

  @Override
  final String conversion() {
    return "a signless integer to a float";
  }

  @Override
  public final WideInt evaluate(WideInt bits) {
    return WideFloat.fromInteger(Constants.format(to()), bits, isSigned()).bits();
  }

  /** The bits of the operand, less its sign. */
  final int magnitudeBits() {
    return from().bitWidth() - (isSigned() ? 1 : 0);
  }

  /** Whether every operand converts without rounding. */
  final boolean isExact() {
    FloatFormat format = Constants.format(to());
    return format.hasZero()
        && from().bitWidth() <= Math.min(format.precision(), format.maxExponent());
  }
}
