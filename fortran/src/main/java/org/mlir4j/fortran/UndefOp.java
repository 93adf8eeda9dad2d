package org.mlir4j.fortran;

import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Result;

/** Any value of a type. */
@Op("fir.undefined")
@Format("type($intype) attr-dict")
public abstract class UndefOp extends FirOp implements NoMemoryEffect {
  @Result
  public abstract Value intype();
}
