package org.mlir4j.llvm.debug;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** Which index of names a compile unit asks for. */
@Enumeration
public enum NameTableKind {
  @Case(keyword = "Default")
  DEFAULT,
  @Case(keyword = "GNU")
  GNU,
  @Case(keyword = "None")
  NONE,
  @Case(keyword = "Apple")
  APPLE;

  /** How it is written. */
  public String keyword() {
    return NameTableKindCases.DEFINITION.keyword(this);
  }
}
