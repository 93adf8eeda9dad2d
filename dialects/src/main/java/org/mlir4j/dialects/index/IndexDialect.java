package org.mlir4j.dialects.index;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.schema.DialectDef;

/**
 * Arithmetic on {@code index}, whose width is the target's. An op is folded only where 32 and 64
 * bits agree.
 */
@DialectDef("index")
public final class IndexDialect extends IndexDialectOps implements Dialect {
  /** The width of an index on the narrowest target. */
  static final int NARROW = 32;

  IndexDialect() {}

  @Override
  public @Nullable Value materialize(Builder builder, Attribute constant, Type type) {
    if (!(constant instanceof IntegerAttr integer) || integer.type() != type) {
      return null;
    }
    return type instanceof IndexType
        ? constant(builder, integer.longValue())
        : type.isSignlessInteger(1) ? boolConstant(builder, !integer.isZero()) : null;
  }

  @Override
  public boolean allowsInlining() {
    return true;
  }
}
