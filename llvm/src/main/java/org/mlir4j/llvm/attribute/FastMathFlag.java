package org.mlir4j.llvm.attribute;

import org.mlir4j.schema.Enumeration;

/** What a float op may assume of its operands, or neglect in its result. */
@Enumeration(attribute = "llvm.fastmath", width = 32, flags = true, all = "fast")
public enum FastMathFlag {
  NNAN,
  NINF,
  NSZ,
  ARCP,
  CONTRACT,
  AFN,
  REASSOC;

  /** The default of a property that holds these flags. */
  public static final String NONE = "#llvm.fastmath<none>";

  /** How it is written. */
  public String keyword() {
    return FastMathFlagCases.DEFINITION.keyword(this);
  }
}
