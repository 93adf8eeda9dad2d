package org.mlir4j.fortran;

import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** Whether an optional argument was passed. */
@Op("fir.is_present")
public abstract class IsPresentOp extends SimpleOp implements NoMemoryEffect {
  @Operand(Holds.Dummy.class)
  public abstract Value val();

  @Result(Is.BoolLike.class)
  public abstract Value res();
}
