package org.mlir4j.fortran;

import org.mlir4j.fortran.type.BoxType;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** A question about a descriptor. */
public abstract class BoxTestOp extends SimpleOp implements NoMemoryEffect {
  @Operand(Holds.Descriptor.class)
  public abstract Value val();

  @Result(Is.BoolLike.class)
  public abstract Value res();

  @Override
  protected void verifySelf() {
    require(
        this instanceof IsAssumedSizeOp || val().type() instanceof BoxType,
        "the operand must be !fir.box");
  }
}
