package org.mlir4j.dialects.vector;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.DialectDef;

/** Vectors, and printing. */
@DialectDef("vector")
public final class Vector extends VectorOps implements Dialect {
  Vector() {}

  /** Prints a scalar or a vector on a line. */
  public static PrintOp print(Builder builder, Value source) {
    return print(builder, source, PrintPunctuation.NEWLINE, null);
  }

  @Override
  public @Nullable Value materialize(Builder builder, Attribute constant, Type type) {
    return Arith.constantOrPoison(builder, constant, type);
  }

  @Override
  public boolean allowsInlining() {
    return true;
  }
}
