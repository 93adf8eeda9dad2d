package org.mlir4j.fortran;

import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Result;

/** The value of a type whose bits are all zero. */
@Op("fir.zero_bits")
@Format("type($intype) attr-dict")
public abstract class ZeroOp extends FirOp implements NoMemoryEffect {
  @Result
  public abstract Value intype();
}
