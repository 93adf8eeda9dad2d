package org.mlir4j.fortran;

import org.mlir4j.fortran.attribute.CaseAttr;
import org.mlir4j.ir.Attribute;
import org.mlir4j.schema.Op;

/** Fortran's {@code select case}. */
@Op("fir.select_case")
public abstract class SelectCaseOp extends SelectionOp {
  @Override
  boolean takes(Attribute tag) {
    return tag instanceof CaseAttr;
  }
}
