package org.mlir4j.fortran;

import org.mlir4j.fortran.type.BoxCharType;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The address and the length of a string. */
@Op("fir.unboxchar")
public abstract class UnboxCharOp extends SimpleOp implements NoMemoryEffect {
  @Operand(BoxCharType.class)
  public abstract Value boxchar();

  @Result(ReferenceType.class)
  public abstract Value address();

  @Result(Holds.Integral.class)
  public abstract Value length();
}
