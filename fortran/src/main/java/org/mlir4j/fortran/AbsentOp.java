package org.mlir4j.fortran;

import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Result;

/** What is passed for an optional argument that is left out. */
@Op("fir.absent")
@Format("type($intype) attr-dict")
public abstract class AbsentOp extends FirOp implements NoMemoryEffect {
  @Result(Holds.Dummy.class)
  public abstract Value intype();
}
