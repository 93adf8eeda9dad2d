package org.mlir4j.fortran;

import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.schema.DialectDef;

/** Fortran programs as flang writes them. */
@DialectDef("fir")
public final class Fir extends FirOps implements Dialect {
  Fir() {}

  /** A constant of type {@code index}. */
  public static Value index(Builder builder, long value) {
    return integer(builder, builder.context().index(), value);
  }

  /** An integer constant of any integer or logical type. */
  public static Value integer(Builder builder, Type type, long value) {
    Type plain =
        type.isSignlessInteger() || type instanceof IndexType ? type : builder.context().i64();
    return cast(builder, type, Arith.constant(builder, IntegerAttr.get(plain, value)));
  }

  /** A value as one of a type: itself if it has that type, and else its conversion. */
  public static Value cast(Builder builder, Type type, Value value) {
    return value.type() == type ? value : convert(builder, type, value);
  }

  @Override
  public boolean allowsInlining() {
    return true;
  }
}
