package org.mlir4j.dialects.vector;

import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** A run of elements of a scalable vector. */
@Op("vector.scalable.extract")
@Format("$source `[` $pos `]` attr-dict `:` type($result) `from` type($source)")
public abstract class ScalableExtractOp extends ScalableSliceOp {
  @Operand(VectorType.class)
  public abstract Value source();

  @Result(VectorType.class)
  public abstract Value result();

  @Override
  protected void verifySelf() {
    verifySlice(result(), source());
  }
}
