package org.mlir4j.dialects.vector;

import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The mask that is set in a box at the origin. Sizes are clamped to those of the vector. */
@Op("vector.create_mask")
@Format("$operands attr-dict `:` type($result)")
public abstract class CreateMaskOp extends Operation implements Pure {
  @Operand(Is.Index.class)
  public abstract OperandRange operands();

  @Result(Vectors.OfBools.class)
  public abstract Value result();

  @Override
  protected void verifySelf() {
    int needed = Math.max(Vector.rankOf(result().type()), 1);
    if (operandCount() != needed) {
      throw error("%s needs %s size(s), not %s", result().type(), needed, operandCount());
    }
  }
}
