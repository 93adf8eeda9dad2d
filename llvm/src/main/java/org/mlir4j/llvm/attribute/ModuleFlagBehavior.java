package org.mlir4j.llvm.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** What linking does when two modules have a flag. */
@Enumeration
public enum ModuleFlagBehavior {
  @Case(value = 1)
  ERROR,
  @Case(value = 2)
  WARNING,
  @Case(value = 3)
  REQUIRE,
  @Case(value = 4)
  OVERRIDE,
  @Case(value = 5)
  APPEND,
  @Case(value = 6)
  APPEND_UNIQUE,
  @Case(value = 7)
  MAX,
  @Case(value = 8)
  MIN;

  /** LLVM's number for it. */
  public long number() {
    return ModuleFlagBehaviorCases.DEFINITION.value(this);
  }
}
