package org.mlir4j.fortran;

import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The code of a descriptor's type, as in {@code ISO_Fortran_binding.h}. */
@Op("fir.box_typecode")
public abstract class BoxTypeCodeOp extends SimpleOp implements NoMemoryEffect {
  @Operand(Holds.Descriptor.class)
  public abstract Value box();

  @Result(Holds.Integral.class)
  public abstract Value res();
}
