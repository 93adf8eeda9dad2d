package org.mlir4j.dialects.index;

import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.schema.Enumeration;

/** A comparison of indices: equality, or signed or unsigned order. */
@Enumeration(attribute = "index.cmp_predicate", width = 32, brackets = false)
public enum IndexCmpPredicate {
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

  /** The same comparison in the arith dialect. */
  public CmpIPredicate toArith() {
    return CmpIPredicate.valueOf(name());
  }
}
