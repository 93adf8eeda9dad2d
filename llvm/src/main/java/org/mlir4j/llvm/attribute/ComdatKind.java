package org.mlir4j.llvm.attribute;

import org.mlir4j.schema.Enumeration;

/** Which of several sections with one name the linker keeps. */
@Enumeration
public enum ComdatKind {
  ANY,
  EXACTMATCH,
  LARGEST,
  NODEDUPLICATE,
  SAMESIZE;

  /** How it is written. */
  public String keyword() {
    return ComdatKindCases.DEFINITION.keyword(this);
  }
}
