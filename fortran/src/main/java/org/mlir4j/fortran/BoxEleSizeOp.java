package org.mlir4j.fortran;

import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The size in bytes of an element of a descriptor. */
@Op("fir.box_elesize")
public abstract class BoxEleSizeOp extends SimpleOp implements NoMemoryEffect {
  @Operand(Holds.Descriptor.class)
  public abstract Value val();

  @Result(Holds.Integral.class)
  public abstract Value res();
}
