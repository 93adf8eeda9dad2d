package org.mlir4j.llvm.attribute;

import org.mlir4j.schema.Enumeration;

/** The syntax of inline assembly. */
@Enumeration
public enum AsmDialect {
  ATT,
  INTEL;
}
