package org.mlir4j.llvm.attribute;

import org.mlir4j.schema.Enumeration;

/** The syntax of inline assembly. */
@Enumeration
public enum AsmDialect {
  ATT,
  INTEL;

  /** How it is written. */
  public String keyword() {
    return AsmDialectCases.DEFINITION.keyword(this);
  }
}
