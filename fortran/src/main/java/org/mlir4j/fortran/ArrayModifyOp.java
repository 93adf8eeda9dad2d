package org.mlir4j.fortran;

import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Result;

/**
 * The address at which an element of an array value is to be replaced, and the array after that.
 */
@Op("fir.array_modify")
public abstract class ArrayModifyOp extends ArrayElementOp.Indexed {

  @Result(ReferenceType.class)
  public abstract Value element();

  @Result(SequenceType.class)
  public abstract Value res();

  @Override
  protected void verifySelf() {
    require(
        indices().size() >= ((SequenceType) sequence().type()).rank(),
        "it needs an index for each dimension");
  }
}
