package org.mlir4j.llvm.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** A comparison of floats. Those that start with U also hold if either is NaN. */
@Enumeration
public enum FCmpPredicate {
  @Case(keyword = "_false")
  FALSE,
  OEQ,
  OGT,
  OGE,
  OLT,
  OLE,
  ONE,
  ORD,
  UEQ,
  UGT,
  UGE,
  ULT,
  ULE,
  UNE,
  UNO,
  @Case(keyword = "_true")
  TRUE;

  /** How it is written. */
  public String keyword() {
    return FCmpPredicateCases.DEFINITION.keyword(this);
  }
}
