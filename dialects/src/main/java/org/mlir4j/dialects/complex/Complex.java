package org.mlir4j.dialects.complex;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.schema.DialectDef;

/** Arithmetic on complex numbers. */
@DialectDef("complex")
public final class Complex extends ComplexOps implements Dialect {
  Complex() {}

  @Override
  public @Nullable Value materialize(Builder builder, Attribute constant, Type type) {
    return anyConstant(builder, constant, type);
  }

  /** A complex, arith or poison constant, or null if none can hold the attribute. */
  public static @Nullable Value anyConstant(Builder builder, Attribute constant, Type type) {
    return constant instanceof ArrayAttr parts && ConstantOp.canHold(parts, type)
        ? constant(builder, type, parts)
        : Arith.constantOrPoison(builder, constant, type);
  }

  @Override
  public boolean allowsInlining() {
    return true;
  }
}
