package org.mlir4j.linalg;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.DialectDef;

/** Structured ops on tensors and memrefs. */
@DialectDef("linalg")
public final class Linalg extends LinalgOps implements Dialect {
  Linalg() {}

  @Override
  public @Nullable Value materialize(Builder builder, Attribute constant, Type type) {
    return Arith.constantOrPoison(builder, constant, type);
  }

  @Override
  public boolean allowsInlining() {
    return true;
  }
}
