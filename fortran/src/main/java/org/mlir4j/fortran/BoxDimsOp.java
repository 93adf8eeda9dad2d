package org.mlir4j.fortran;

import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The lower bound, the extent and the stride in bytes of one dimension of a descriptor. */
@Op("fir.box_dims")
public abstract class BoxDimsOp extends SimpleOp implements NoMemoryEffect {
  @Operand(Holds.Descriptor.class)
  public abstract Value val();

  @Operand(Holds.Integral.class)
  public abstract Value dim();

  @Result(Is.Index.class)
  public abstract Value lowerBound();

  @Result(Is.Index.class)
  public abstract Value extent();

  @Result(Is.Index.class)
  public abstract Value byteStride();
}
