package org.mlir4j.dialects.complex;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameTypeOperands;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** Compares two complex numbers part by part. */
@Format("$lhs `,` $rhs attr-dict `:` type($lhs)")
public abstract class ComplexComparisonOp extends Operation
    implements Pure, Elementwise, SameTypeOperands {
  @Operand(IsComplexFloat.class)
  public abstract Value lhs();

  @Operand(IsComplexFloat.class)
  public abstract Value rhs();

  @Result(Is.I1.class)
  public abstract Value result();
}
