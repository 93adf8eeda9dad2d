package org.mlir4j.dialects.vector;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Result;

/** The indices 0, 1, 2 and so on. */
@Op("vector.step")
@Format("attr-dict `:` type($result)")
public abstract class StepOp extends Operation implements Pure {
  @Result(VectorType.class)
  public abstract Value result();

  @Override
  protected void verifySelf() {
    VectorType type = Vector.typeOf(result());
    if (type.rank() != 1 || !(type.elementType() instanceof IndexType)) {
      throw error("it makes a vector of indices of rank 1, not %s", type);
    }
  }
}
