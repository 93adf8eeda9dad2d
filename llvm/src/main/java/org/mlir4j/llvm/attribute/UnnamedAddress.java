package org.mlir4j.llvm.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** Where the address of a global does not matter, so that it may be merged with an equal one. */
@Enumeration
public enum UnnamedAddress {
  NONE,
  @Case(keyword = "local_unnamed_addr")
  LOCAL,
  @Case(keyword = "unnamed_addr")
  GLOBAL;

  /** How it is written. */
  public String keyword() {
    return UnnamedAddressCases.DEFINITION.keyword(this);
  }
}
