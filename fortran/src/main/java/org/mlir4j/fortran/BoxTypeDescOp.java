package org.mlir4j.fortran;

import org.mlir4j.fortran.type.Holds;
import org.mlir4j.fortran.type.TypeDescType;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The description of a descriptor's derived type. */
@Op("fir.box_tdesc")
public abstract class BoxTypeDescOp extends SimpleOp implements NoMemoryEffect {
  @Operand(Holds.Descriptor.class)
  public abstract Value box();

  @Result(TypeDescType.class)
  public abstract Value res();
}
