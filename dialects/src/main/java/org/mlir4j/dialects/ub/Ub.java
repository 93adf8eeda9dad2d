package org.mlir4j.dialects.ub;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.DialectDef;

/** Undefined behaviour: poison values and code that is never reached. */
@DialectDef("ub")
public final class Ub extends UbOps implements Dialect {
  Ub() {}

  @Override
  public @Nullable Value materialize(Builder builder, Attribute constant, Type type) {
    return constant instanceof PoisonAttr ? poison(builder, type) : null;
  }

  @Override
  public boolean allowsInlining() {
    return true;
  }
}
