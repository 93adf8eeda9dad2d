package org.mlir4j.fortran;

import org.mlir4j.fortran.type.Holds;
import org.mlir4j.fortran.type.ShapeShiftType;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The lower bound and the extent of each dimension of an array. */
@Op("fir.shape_shift")
public abstract class ShapeShiftOp extends SimpleOp implements NoMemoryEffect {
  @Operand(Holds.Integral.class)
  public abstract OperandRange pairs();

  @Result(ShapeShiftType.class)
  public abstract Value res();

  @Override
  protected void verifySelf() {
    require(
        operandCount() > 0 && operandCount() == 2 * Bounds.rankOf(res()),
        "it needs a lower bound and an extent for each dimension");
  }
}
