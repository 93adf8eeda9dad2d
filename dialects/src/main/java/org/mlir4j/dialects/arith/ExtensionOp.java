package org.mlir4j.dialects.arith;

import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.Fold;

/** Widens an integer. */
public abstract class ExtensionOp extends CastOp {
  /** Whether the new bits copy the sign bit. If not, they are zero. */
  public abstract boolean isSigned();

  @Override
  final boolean converts(Type from, Type to) {
    return from.isSignlessInteger() && to.isSignlessInteger() && from.bitWidth() < to.bitWidth();
  }

  @Override
  final String conversion() {
    return "a signless integer to a wider one";
  }

  @Override
  public final WideInt evaluate(WideInt bits) {
    return bits.resize(to().bitWidth(), isSigned());
  }

  /** ext(ext(x)) → ext(x) */
  @Fold
  final boolean merge() {
    return in().definingOp() instanceof ExtensionOp inner
        && inner.isSigned() == isSigned()
        && castInstead(inner.in());
  }

  /** Builds an extension of the same kind. */
  final Value extend(Builder builder, Type type, Value value) {
    return isSigned() ? Arith.extsi(builder, type, value) : Arith.extui(builder, type, value);
  }
}
