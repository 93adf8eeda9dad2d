package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Enumeration;

/** Hints on a selection. */
@Enumeration(
    attribute = "spirv.selection_control",
    specified = true,
    width = 32,
    flags = true,
    none = "None",
    separator = "|")
public enum SelectionControl {
  FLATTEN,
  DONT_FLATTEN;

  @Override
  public String toString() {
    return SelectionControlCases.DEFINITION.keyword(this);
  }
}
