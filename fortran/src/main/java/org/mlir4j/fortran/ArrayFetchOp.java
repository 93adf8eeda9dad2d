package org.mlir4j.fortran;

import org.mlir4j.ir.Value;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Result;

/** An element of an array value. */
@Op("fir.array_fetch")
public abstract class ArrayFetchOp extends ArrayElementOp.Indexed {

  @Result
  public abstract Value element();

  @Override
  protected void verifySelf() {
    verifyPath(element().type());
    require(
        sequence().definingOp() instanceof ArrayLoadOp,
        "the array must come straight from fir.array_load");
  }
}
