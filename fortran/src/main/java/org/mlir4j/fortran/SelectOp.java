package org.mlir4j.fortran;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.schema.Op;

/** Jumps by the value of an integer. */
@Op("fir.select")
public abstract class SelectOp extends SelectionOp {
  @Override
  boolean takes(Attribute tag) {
    return tag instanceof IntegerAttr;
  }
}
