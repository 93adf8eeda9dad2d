package org.mlir4j.llvm.attribute;

import org.mlir4j.schema.Enumeration;

/** Whether a call may, must or must not reuse its caller's frame. */
@Enumeration(attribute = "llvm.tailcallkind")
public enum TailCallKind {
  NONE,
  TAIL,
  MUSTTAIL,
  NOTAIL;

  /** The default of a property that holds one. */
  public static final String DEFAULT = "#llvm.tailcallkind<none>";

  /** How it is written. */
  public String keyword() {
    return TailCallKindCases.DEFINITION.keyword(this);
  }
}
