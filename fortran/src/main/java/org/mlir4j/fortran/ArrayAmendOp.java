package org.mlir4j.fortran;

import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** An array value after an element has been written through its address. */
@Op("fir.array_amend")
public abstract class ArrayAmendOp extends SimpleOp implements NoMemoryEffect {
  @Operand(SequenceType.class)
  public abstract Value sequence();

  @Operand(ReferenceType.class)
  public abstract Value memref();

  @Result(SequenceType.class)
  public abstract Value res();
}
