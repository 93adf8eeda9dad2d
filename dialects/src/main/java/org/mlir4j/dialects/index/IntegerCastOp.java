package org.mlir4j.dialects.index;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** Converts between {@code index} and an integer, by truncating or extending. */
@Format("$input attr-dict `:` type($input) `to` type($output)")
public abstract class IntegerCastOp extends Operation implements Pure {
  @Operand(Is.IntegerOrIndex.class)
  public abstract Value input();

  @Result(Is.IntegerOrIndex.class)
  public abstract Value output();

  /** Whether an extension copies the sign bit. */
  public abstract boolean isSigned();

  @Override
  protected void verifySelf() {
    if ((input().type() instanceof IndexType) == (output().type() instanceof IndexType)) {
      throw error(
          "it converts between index and an integer, not %s to %s",
          input().type(), output().type());
    }
  }

  /** cast(c) → the constant, if a narrow target agrees */
  @Fold
  final @Nullable Attribute foldConstant() {
    WideInt value = input().constantInteger();
    Type type = output().type();
    if (value == null) {
      return null;
    }
    WideInt cast = value.resize(type.bitWidth(), isSigned());
    return type instanceof IndexType
            || cast.equals(value.truncate(IndexDialect.NARROW).resize(type.bitWidth(), isSigned()))
        ? IntegerAttr.get(type, cast)
        : null;
  }
}
