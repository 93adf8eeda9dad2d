package org.mlir4j.dialects.vector;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** {@code lhs * rhs + acc} for each element, rounded once. */
@Op("vector.fma")
@Format("$lhs `,` $rhs `,` $acc attr-dict `:` type($lhs)")
public abstract class FMAOp extends Operation
    implements Pure, Elementwise, SameOperandsAndResultType {
  @Operand(Vectors.OfFloats.class)
  public abstract Value lhs();

  @Operand(Vectors.OfFloats.class)
  public abstract Value rhs();

  @Operand(Vectors.OfFloats.class)
  public abstract Value acc();

  @Result(Vectors.OfFloats.class)
  public abstract Value result();
}
