package org.mlir4j.llvm.attribute;

import org.mlir4j.schema.Enumeration;

/** What a function may do to one kind of memory. */
@Enumeration
public enum ModRef {
  NONE,
  READ,
  WRITE,
  READWRITE;

  /** How it is written. */
  public String keyword() {
    return ModRefCases.DEFINITION.keyword(this);
  }

  /** Whether it may write. */
  public boolean writes() {
    return this == WRITE || this == READWRITE;
  }
}
