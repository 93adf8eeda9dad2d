package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** Hints on a function. */
@Enumeration(
    attribute = "spirv.function_control",
    specified = true,
    width = 32,
    flags = true,
    none = "None",
    separator = "|")
public enum FunctionControl {
  INLINE,
  DONT_INLINE,
  PURE,
  CONST,
  @Case(keyword = "OptNoneINTEL", value = 65536)
  @Needs("OptNoneINTEL")
  OPT_NONE_INTEL;

  @Override
  public String toString() {
    return FunctionControlCases.DEFINITION.keyword(this);
  }
}
