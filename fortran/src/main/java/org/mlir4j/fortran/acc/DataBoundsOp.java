package org.mlir4j.fortran.acc;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/**
 * The part of one dimension that a clause names. The bounds count from 0, and include both ends.
 */
@Op("acc.bounds")
@Format(
    "oilist(`lowerbound` `(` $lowerbound `:` type($lowerbound) `)` | `upperbound` `(` $upperbound `:` type($upperbound) `)`"
        + " | `extent` `(` $extent `:` type($extent) `)` | `stride` `(` $stride `:` type($stride) `)`"
        + " | `startIdx` `(` $startIdx `:` type($startIdx) `)`) attr-dict")
public abstract class DataBoundsOp extends AccOp implements NoMemoryEffect, SizedOperandSegments {
  @Operand(Is.IntegerOrIndex.class)
  public abstract @Nullable Value lowerbound();

  @Operand(Is.IntegerOrIndex.class)
  public abstract @Nullable Value upperbound();

  @Operand(Is.IntegerOrIndex.class)
  public abstract @Nullable Value extent();

  @Operand(Is.IntegerOrIndex.class)
  public abstract @Nullable Value stride();

  @Operand(Is.IntegerOrIndex.class)
  public abstract @Nullable Value startIdx();

  @Property(value = As.Bool.class, byDefault = "false")
  public abstract boolean strideInBytes();

  @Result(VariableTypes.Bounds.class)
  public abstract Value result();

  @Override
  protected void verifySelf() {
    require(extent() != null || upperbound() != null, "it needs an extent or an upper bound");
  }
}
