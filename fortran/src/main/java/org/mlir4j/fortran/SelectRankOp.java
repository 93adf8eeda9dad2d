package org.mlir4j.fortran;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.schema.Op;

/** Jumps by the rank of an array, which is -1 for one of assumed size. */
@Op("fir.select_rank")
public abstract class SelectRankOp extends SelectionOp {
  @Override
  boolean takes(Attribute tag) {
    return tag instanceof IntegerAttr;
  }
}
