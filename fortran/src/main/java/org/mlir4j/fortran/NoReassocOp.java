package org.mlir4j.fortran;

import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** A value that no optimization looks through: what Fortran's parentheses ask for. */
@Op("fir.no_reassoc")
@Format("$val attr-dict `:` type($val)")
public abstract class NoReassocOp extends FirOp
    implements NoMemoryEffect, SameOperandsAndResultType {
  @Operand
  public abstract Value val();

  @Result
  public abstract Value res();
}
