package org.mlir4j.llvm.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** Which functions keep a frame pointer. */
@Enumeration(attribute = "llvm.framePointerKind")
public enum FramePointerKind {
  NONE,
  @Case(keyword = "non-leaf")
  NON_LEAF,
  ALL,
  RESERVED,
  @Case(keyword = "non-leaf-no-reserve")
  NON_LEAF_NO_RESERVE;

  /** How it is written. */
  public String keyword() {
    return FramePointerKindCases.DEFINITION.keyword(this);
  }
}
