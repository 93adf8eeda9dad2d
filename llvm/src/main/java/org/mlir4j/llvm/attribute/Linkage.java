package org.mlir4j.llvm.attribute;

import org.mlir4j.schema.Enumeration;

/** How the linker treats a global or a function. */
@Enumeration(attribute = "llvm.linkage")
public enum Linkage {
  EXTERNAL,
  AVAILABLE_EXTERNALLY,
  LINKONCE,
  LINKONCE_ODR,
  WEAK,
  WEAK_ODR,
  APPENDING,
  INTERNAL,
  PRIVATE,
  EXTERN_WEAK,
  COMMON;

  /** The default of a property that holds one. */
  public static final String DEFAULT = "#llvm.linkage<external>";

  /** How it is written. */
  public String keyword() {
    return LinkageCases.DEFINITION.keyword(this);
  }

  /** Whether a function can have it, with or without a body. */
  public boolean suitsFunction(boolean isDeclaration) {
    return isDeclaration ? this == EXTERNAL || this == EXTERN_WEAK : this != COMMON;
  }
}
