package org.mlir4j.dialects.vector;

import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** A scalable vector with a run of elements replaced. */
@Op("vector.scalable.insert")
@Format("$valueToStore `,` $dest `[` $pos `]` attr-dict `:` type($valueToStore) `into` type($dest)")
public abstract class ScalableInsertOp extends ScalableSliceOp {
  @Operand(VectorType.class)
  public abstract Value valueToStore();

  @Operand(VectorType.class)
  public abstract Value dest();

  @Result
  @TypeOf("dest")
  public abstract Value result();

  @Override
  protected void verifySelf() {
    verifySlice(valueToStore(), dest());
  }
}
