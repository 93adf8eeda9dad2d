package org.mlir4j.dialects.vector;

import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.By;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** The vector of these elements, in row-major order. */
@Op("vector.from_elements")
@Format("$elements attr-dict `:` type($dest)")
public abstract class FromElementsOp extends Operation implements Pure {
  @Operand
  @TypeOf(value = "dest", by = By.ElementType.class)
  public abstract OperandRange elements();

  @Result(Vectors.Fixed.class)
  public abstract Value dest();

  @Override
  protected void verifySelf() {
    VectorType type = Vector.typeOf(dest());
    if (operandCount() != type.elementCount()) {
      throw error("%s has %s elements, not %s", type, type.elementCount(), operandCount());
    }
  }
}
