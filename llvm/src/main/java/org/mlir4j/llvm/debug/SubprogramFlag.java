package org.mlir4j.llvm.debug;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** Facts about a function of the source. */
@Enumeration(width = 32, flags = true, separator = "|")
public enum SubprogramFlag {
  @Case(keyword = "Virtual")
  VIRTUAL,
  @Case(keyword = "PureVirtual")
  PURE_VIRTUAL,
  @Case(keyword = "LocalToUnit")
  LOCAL_TO_UNIT,
  @Case(keyword = "Definition")
  DEFINITION,
  @Case(keyword = "Optimized")
  OPTIMIZED,
  @Case(keyword = "Pure")
  PURE,
  @Case(keyword = "Elemental")
  ELEMENTAL,
  @Case(keyword = "Recursive")
  RECURSIVE,
  @Case(keyword = "MainSubprogram")
  MAIN_SUBPROGRAM,
  @Case(keyword = "Deleted")
  DELETED,
  @Case(keyword = "ObjCDirect", value = 0x800)
  OBJC_DIRECT;

  /** How it is written. */
  public String keyword() {
    return SubprogramFlagCases.DEFINITION.keyword(this);
  }
}
