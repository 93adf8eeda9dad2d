package org.mlir4j.llvm.attribute;

import org.mlir4j.schema.Enumeration;

/** Whether a constrained float op must raise the exceptions that the source would. */
@Enumeration
public enum ExceptionBehavior {
  IGNORE,
  MAYTRAP,
  STRICT;

  /** How it is written. */
  public String keyword() {
    return ExceptionBehaviorCases.DEFINITION.keyword(this);
  }
}
