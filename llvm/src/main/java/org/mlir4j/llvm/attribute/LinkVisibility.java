package org.mlir4j.llvm.attribute;

import org.mlir4j.schema.Enumeration;

/** Whether other shared objects can see or replace a symbol. */
@Enumeration
public enum LinkVisibility {
  DEFAULT,
  HIDDEN,
  PROTECTED;

  /** How it is written. */
  public String keyword() {
    return LinkVisibilityCases.DEFINITION.keyword(this);
  }
}
