package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Enumeration;

/** How a cooperative matrix lies in memory. */
@Enumeration(attribute = "spirv.coop_matrix_layout_khr", specified = true, width = 32)
public enum CooperativeLayout {
  ROW_MAJOR,
  COLUMN_MAJOR;

  @Override
  public String toString() {
    return CooperativeLayoutCases.DEFINITION.keyword(this);
  }
}
