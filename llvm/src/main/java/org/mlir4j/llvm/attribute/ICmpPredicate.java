package org.mlir4j.llvm.attribute;

import org.mlir4j.schema.Enumeration;

/** A comparison of integers or pointers. */
@Enumeration
public enum ICmpPredicate {
  EQ,
  NE,
  SLT,
  SLE,
  SGT,
  SGE,
  ULT,
  ULE,
  UGT,
  UGE;

  /** How it is written. */
  public String keyword() {
    return ICmpPredicateCases.DEFINITION.keyword(this);
  }
}
