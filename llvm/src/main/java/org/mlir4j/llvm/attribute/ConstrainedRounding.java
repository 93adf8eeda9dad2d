package org.mlir4j.llvm.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** How a constrained float op rounds. */
@Enumeration
public enum ConstrainedRounding {
  TOWARDZERO,
  TONEAREST,
  UPWARD,
  DOWNWARD,
  TONEARESTAWAY,
  @Case(value = 7)
  DYNAMIC;

  /** How it is written. */
  public String keyword() {
    return ConstrainedRoundingCases.DEFINITION.keyword(this);
  }
}
