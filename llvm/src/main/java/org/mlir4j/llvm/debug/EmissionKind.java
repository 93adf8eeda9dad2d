package org.mlir4j.llvm.debug;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** How much debug information a compile unit asks for. */
@Enumeration
public enum EmissionKind {
  @Case(keyword = "None")
  NONE,
  @Case(keyword = "Full")
  FULL,
  @Case(keyword = "LineTablesOnly")
  LINE_TABLES_ONLY,
  @Case(keyword = "DebugDirectivesOnly")
  DEBUG_DIRECTIVES_ONLY;

  /** How it is written. */
  public String keyword() {
    return EmissionKindCases.DEFINITION.keyword(this);
  }
}
