package org.mlir4j.fortran;

import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Result;

/** The address of an element of an array value. */
@Op("fir.array_access")
public abstract class ArrayAccessOp extends ArrayElementOp.Indexed {

  @Result(ReferenceType.class)
  public abstract Value element();

  @Override
  protected void verifySelf() {
    verifyPath(element().type());
  }
}
