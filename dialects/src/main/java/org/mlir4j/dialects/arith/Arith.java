package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.ub.PoisonAttr;
import org.mlir4j.dialects.ub.Ub;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.schema.DialectDef;

/** Integer and floating-point arithmetic, on scalars and on each element of vectors and tensors. */
@DialectDef("arith")
public final class Arith extends ArithOps implements Dialect {
  Arith() {}

  /** A constant of type {@code index}. */
  public static Value constantIndex(Builder builder, long value) {
    return constant(builder, IntegerAttr.get(builder.context().index(), value));
  }

  /** An integer constant, wrapped to the type's width. A shaped type gets it in every element. */
  public static Value constantInt(Builder builder, Type type, long value) {
    return constant(builder, Constants.integer(type, value));
  }

  /** As {@link #constantInt(Builder, Type, long)}, for a value as wide as the type's elements. */
  public static Value constantInt(Builder builder, Type type, WideInt value) {
    return constant(builder, Constants.ofBits(type, value));
  }

  /** The zero of an integer, index or float type. A shaped type gets it in every element. */
  public static Value constantZero(Builder builder, Type type) {
    return constant(builder, Constants.zero(type));
  }

  /** The nearest float constant. A shaped type gets it in every element. */
  public static Value constantFloat(Builder builder, Type type, double value) {
    return constant(builder, Constants.real(type, value));
  }

  /** The op for a constant that a fold gave, if arith or ub has one. */
  public static @Nullable Value constantOrPoison(Builder builder, Attribute constant, Type type) {
    if (ConstantOp.canHold(constant, type)) {
      return constant(builder, constant);
    }
    return constant instanceof PoisonAttr ? Ub.poison(builder, type) : null;
  }

  @Override
  public @Nullable Value materialize(Builder builder, Attribute constant, Type type) {
    return constantOrPoison(builder, constant, type);
  }

  @Override
  public boolean allowsInlining() {
    return true;
  }
}
