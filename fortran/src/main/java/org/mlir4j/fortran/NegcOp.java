package org.mlir4j.fortran;

import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** A complex number with its sign turned. */
@Op("fir.negc")
@Format("operands attr-dict `:` type($result)")
public abstract class NegcOp extends FirOp implements NoMemoryEffect, SameOperandsAndResultType {
  @Operand(Holds.ComplexNumber.class)
  public abstract Value operand();

  @Result
  public abstract Value result();
}
