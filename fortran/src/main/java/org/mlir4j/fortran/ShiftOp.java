package org.mlir4j.fortran;

import org.mlir4j.fortran.type.Holds;
import org.mlir4j.fortran.type.ShiftType;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The lower bounds of an array whose descriptor has its extents. */
@Op("fir.shift")
public abstract class ShiftOp extends SimpleOp implements NoMemoryEffect {
  @Operand(Holds.Integral.class)
  public abstract OperandRange origins();

  @Result(ShiftType.class)
  public abstract Value res();

  @Override
  protected void verifySelf() {
    require(operandCount() == Bounds.rankOf(res()), "it needs a lower bound for each dimension");
  }
}
