package org.mlir4j.fortran;

import org.mlir4j.fortran.type.BoxProcType;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The variables of a procedure's host. */
@Op("fir.boxproc_host")
public abstract class BoxProcHostOp extends SimpleOp implements NoMemoryEffect {
  @Operand(BoxProcType.class)
  public abstract Value val();

  @Result(ReferenceType.class)
  public abstract Value res();
}
