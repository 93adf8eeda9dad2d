package org.mlir4j.fortran;

import org.mlir4j.fortran.type.Holds;
import org.mlir4j.fortran.type.ShapeType;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The extents of an array whose lower bounds are 1. */
@Op("fir.shape")
public abstract class ShapeOp extends SimpleOp implements NoMemoryEffect {
  @Operand(Holds.Integral.class)
  public abstract OperandRange extents();

  @Result(ShapeType.class)
  public abstract Value res();

  @Override
  protected void verifySelf() {
    require(operandCount() == Bounds.rankOf(res()), "it needs an extent for each dimension");
  }
}
